package classes

import (
	"context"
	"slices"

	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/model/roster"
)

// People is who is in a class, was in it, or should be.
type People struct {
	Enrolled, Left, Removed []classroom.Student
	// Waiting are the roster's entries that no account is matched to. Their codes are empty without Oversee.
	Waiting []roster.Entry
	// Matches are by the student's ID.
	Matches map[int64]roster.Match
	// Extensions are those of the students who have left or were removed, by the student's ID.
	Extensions map[int64][]classroom.Extension
}

// HasRoster reports whether anyone is on the roster.
func (p People) HasRoster() bool { return len(p.Waiting)+len(p.Matches) > 0 }

// Unlisted returns the enrolled students who are not on the roster, if there is one.
func (p People) Unlisted() []classroom.Student {
	return slices.DeleteFunc(slices.Clone(p.Enrolled), func(s classroom.Student) bool { return !p.HasRoster() || p.Matches[s.ID] != "" })
}

// Listed returns the enrolled students who are not Unlisted.
func (p People) Listed() []classroom.Student {
	return slices.DeleteFunc(slices.Clone(p.Enrolled), func(s classroom.Student) bool { return p.HasRoster() && p.Matches[s.ID] == "" })
}

// People needs Review.
func (c *Class) People(ctx context.Context) (p People, err error) {
	if p.Enrolled, p.Removed, err = c.Students(ctx); err != nil {
		return p, err
	}
	if p.Left, err = c.store.Students(ctx, c.Info.ID, classroom.Left); err != nil {
		return p, err
	}
	if p.Extensions, err = c.store.FormerStudentsExtensions(ctx, c.Info.ID); err != nil {
		return p, err
	}
	entries, err := c.store.Roster(ctx, c.Info.ID)
	p.Matches = map[int64]roster.Match{}
	for _, e := range entries {
		if !c.May(Oversee) {
			e.Code = ""
		}
		if e.IsMatched() {
			p.Matches[e.StudentID] = e.Match
		} else {
			p.Waiting = append(p.Waiting, e)
		}
	}
	return p, err
}

// PreviewRoster says what a file holds and what saving it would do, and stores nothing. It needs Manage.
// It fails with Invalid or TooLarge, or with Conflict if the file and the stored roster disagree.
func (c *Class) PreviewRoster(ctx context.Context, data []byte) (file roster.File, plan roster.Plan, err error) {
	if err := c.require(Manage); err != nil {
		return file, plan, err
	}
	if file, err = roster.Read(data); err != nil {
		return file, plan, err
	}
	stored, err := c.store.Roster(ctx, c.Info.ID)
	if err == nil {
		plan, err = roster.Merge(stored, file.People)
	}
	return file, plan, err
}

// SaveRoster stores a previewed file's Saved text. With drop, it deletes the entries that the file lacks
// and that nobody is matched to. It needs Manage, and fails as PreviewRoster does.
func (c *Class) SaveRoster(ctx context.Context, saved string, drop bool) error {
	if err := c.require(Manage); err != nil {
		return err
	}
	people, err := roster.ReadSaved(saved)
	if err != nil {
		return err
	}
	return c.store.SaveRoster(ctx, c.Info.ID, people, drop)
}

// DeleteRosterEntry needs Manage. Another class's entry is not found.
func (c *Class) DeleteRosterEntry(ctx context.Context, id int64) error {
	if err := c.require(Manage); err != nil {
		return err
	}
	return c.store.DeleteRosterEntry(ctx, c.Info.ID, id)
}

// PersonalCodes lists the entries whose codes are unused. It needs Oversee.
func (c *Class) PersonalCodes(ctx context.Context) ([]roster.Entry, error) {
	if err := c.require(Oversee); err != nil {
		return nil, err
	}
	entries, err := c.store.Roster(ctx, c.Info.ID)
	return slices.DeleteFunc(entries, roster.Entry.IsMatched), err
}

// ResetPersonalCodes replaces every personal code. It needs Manage.
func (c *Class) ResetPersonalCodes(ctx context.Context) error {
	if err := c.require(Manage); err != nil {
		return err
	}
	return c.store.ResetPersonalCodes(ctx, c.Info.ID)
}

// Match says which entry a student is. It needs Manage, and fails with Conflict unless both are free.
// A student who is not enrolled is not found.
func (c *Class) Match(ctx context.Context, studentID, entryID int64) error {
	if err := c.require(Manage); err != nil {
		return err
	}
	return explain(c.store.MatchStudent(ctx, c.Info.ID, studentID, entryID))
}

// Unmatch frees a student's entry. It needs Manage. A student who has none is not found.
func (c *Class) Unmatch(ctx context.Context, studentID int64) error {
	if err := c.require(Manage); err != nil {
		return err
	}
	return c.store.UnmatchStudent(ctx, c.Info.ID, studentID)
}
