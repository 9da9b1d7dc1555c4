package classes

import (
	"cmp"
	"context"
	"fmt"
	"hash/crc32"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Titles returns to any member the titles of the problems that the class can be set: the public
// ones and its own. A page shows a student only those of published parts.
func (c *Class) Titles(ctx context.Context) (classroom.Titles, error) {
	titles := classroom.Titles{}
	for _, p := range c.service.catalog.All() {
		titles[p.Slug] = p.Title
	}
	private, err := c.store.ClassProblems(ctx, c.Info.ID)
	for _, p := range private {
		titles[p.Slug] = p.Title
	}
	return titles, err
}

// Problems lists the class's own problems by title. It needs Oversee.
func (c *Class) Problems(ctx context.Context) ([]classroom.PrivateProblem, error) {
	if err := c.require(Oversee); err != nil {
		return nil, err
	}
	return c.store.ClassProblems(ctx, c.Info.ID)
}

// StoredProblem is one of the class's problems as its teacher edits it.
type StoredProblem struct {
	Name, YAML string
	// Revision is new whenever it is saved.
	Revision string
	// FirstSlug names it whatever it is renamed to.
	FirstSlug string
}

// Problem returns one of the class's problems, by its name or a former one. It needs Oversee. An unknown
// name is not found.
func (c *Class) Problem(ctx context.Context, name string) (p StoredProblem, err error) {
	if err := c.require(Oversee); err != nil {
		return p, err
	}
	slug, err := c.store.PresentSlug(ctx, classroom.PrivateSlug(c.Info.ID, name))
	if err != nil {
		return p, err
	}
	// The revision is read first, so that it is never newer than the text.
	if p.Revision, err = c.store.PrivateProblemRevision(ctx, slug); err != nil {
		return p, err
	}
	if p.FirstSlug, err = c.store.FirstSlug(ctx, slug); err != nil {
		return p, err
	}
	p.Name = classroom.PrivateName(slug)
	p.YAML, err = c.store.PrivateProblemText(ctx, slug)
	return p, err
}

// ProblemName returns the name under which a new problem is kept: the one typed, or else its file's.
// One that cannot be a slug is returned as it is, for CreateProblem to refuse.
func ProblemName(typed, fileName string) string {
	name := cmp.Or(strings.TrimSpace(typed), fileName)
	if slug, err := spec.Slug(name); err == nil {
		return slug
	}
	return name
}

// NameFromTitle returns a name for a problem that was given none and came in no file.
func NameFromTitle(yaml string) string {
	var title string
	if p, _ := kinds.Format().ParsePartly(nil, "problem.yaml", []byte(yaml)); p != nil {
		title = p.Title
	}
	if name := plaintext.Hyphenate(title, maxMadeName); name != "" {
		return name
	}
	// A title in another script still gets a name of its own.
	return fmt.Sprintf("problem-%08x", crc32.ChecksumIEEE([]byte(title)))
}

const maxMadeName = 40

// DeleteProblem removes one of the class's problems. It needs Author, and fails with Conflict
// while an assignment has it. An unknown name is not found.
func (c *Class) DeleteProblem(ctx context.Context, name string) error {
	if err := c.require(Author); err != nil {
		return err
	}
	return explain(c.store.DeletePrivateProblem(ctx, c.Info.ID, classroom.PrivateSlug(c.Info.ID, name)))
}
