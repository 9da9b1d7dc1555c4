package store

import (
	"testing"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

func TestDraftsGoWithAPrivateProblem(t *testing.T) {
	const teacher, student, class = 1, 2, 1
	ctx := t.Context()
	for what, remove := range map[string]func(*contest) error{
		"the problem": func(c *contest) error { return c.DeletePrivateProblem(ctx, class, "c1.exam") },
		"the class":   func(c *contest) error { return c.DeleteClass(ctx, class) },
		"the teacher": func(c *contest) error { return c.DeleteUser(ctx, teacher) },
	} {
		c := newContest(t, 2)
		_, err := c.CreateClass(ctx, teacher, "Club")
		c.ok(err)
		c.ok(c.SavePrivateProblem(ctx, class, &spec.Problem{Slug: "c1.quiz"}))
		for _, slug := range []string{"c1.quiz", "dice"} {
			c.ok(c.SaveDrafts(ctx, student,
				model.Draft{ID: "code " + slug, Subject: model.CodeSubject(slug), Revision: 1},
				model.Draft{ID: "tests " + slug, Subject: model.TestsSubject(slug), Revision: 1}))
		}
		c.ok(c.ReplacePrivateProblem(ctx, class, "c1.quiz", "", &spec.Problem{Slug: "c1.exam"}, nil))
		before, err := c.DraftsBy(ctx, student)
		c.ok(err)
		c.ok(remove(c))
		left, err := c.DraftsBy(ctx, student)
		if c.ok(err); len(before) != 4 || len(left) != 2 || left[0].ID != "code dice" || left[1].ID != "tests dice" {
			t.Errorf("deleting %s leaves %+v of %d drafts", what, left, len(before))
		}
	}
}
