package classes

import (
	"context"

	"github.com/fore-judge/fore/internal/model/roster"
)

// A MergedRoster is what a file did to each entry of the roster.
type MergedRoster struct {
	// Added have no ID yet, and Changed read as they now do.
	Added, Changed []roster.Entry
	Unchanged      int
	// Kept and Dropped are those that the file lacks.
	Kept, Dropped []roster.Entry
	Notes         []string
}

// MergeRoster is PreviewRoster and SaveRoster in one step, for a program. A dry run saves nothing.
// It needs Manage, and fails as they do.
func (c *Class) MergeRoster(ctx context.Context, data []byte, drop, dryRun bool) (m MergedRoster, err error) {
	file, plan, err := c.PreviewRoster(ctx, data)
	if err != nil {
		return m, err
	} else if err := plan.CheckSize(drop); err != nil {
		return m, err
	}
	for _, change := range plan.Changes {
		switch entry := (roster.Entry{ID: change.Old.ID, Person: change.New}); {
		case change.IsNew():
			m.Added = append(m.Added, entry)
		case change.Differs():
			m.Changed = append(m.Changed, entry)
		default:
			m.Unchanged++
		}
	}
	for _, entry := range plan.Absent {
		if drop && !entry.IsMatched() {
			m.Dropped = append(m.Dropped, entry)
		} else {
			m.Kept = append(m.Kept, entry)
		}
	}
	if m.Notes = file.Notes; dryRun {
		return m, nil
	}
	return m, c.store.SaveRoster(ctx, c.Info.ID, file.People, drop)
}
