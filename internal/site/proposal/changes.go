package proposal

import (
	"bytes"
	"context"
	"maps"
	"slices"

	"github.com/fore-judge/fore/internal/base/textdiff"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// maxComparedBytes bounds the files whose lines are compared for one revision.
const maxComparedBytes = 1 << 20

// Changes are how a revision differs from the one that was last approved.
type Changes struct {
	YAML  textdiff.Diff
	Files []FileChange
	// Rejudges says that a verdict may change, so that approving judges every solution again.
	Rejudges bool
}

// FileChange is one file that differs. Lines is empty if it is not text, or too long to compare.
type FileChange struct {
	Name           string
	Added, Removed bool
	Lines          textdiff.Diff
}

// Changes compares a proposal that is Revised. It is for whoever Get gave the proposal to, and refuses nothing.
func (s *Service) Changes(ctx context.Context, p model.Proposal) (Changes, error) {
	before, err := storedFiles(ctx, s.store, p.AsPublished())
	if err != nil {
		return Changes{}, err
	}
	after, err := storedFiles(ctx, s.store, p)
	if err != nil {
		return Changes{}, err
	}
	changes := Changes{YAML: textdiff.Compare(p.Published.YAML, p.YAML), Files: changedFiles(before, after)}
	// One that does not load has findings that say so.
	old, _ := s.load(ctx, p.AsPublished())
	if revised, _ := s.load(ctx, p); revised != nil {
		changes.Rejudges = old == nil || old.Version != revised.Version
	}
	return changes, nil
}

func changedFiles(before, after []spec.File) (changes []FileChange) {
	old, revised, all := byName(before), byName(after), byName(slices.Concat(before, after))
	room := maxComparedBytes
	for _, name := range slices.Sorted(maps.Keys(all)) {
		was, had := old[name]
		is, has := revised[name]
		if had && has && bytes.Equal(was, is) {
			continue
		}
		change := FileChange{Name: name, Added: !had, Removed: !has}
		if size := len(was) + len(is); has && size <= room && textdiff.IsText(was) && textdiff.IsText(is) {
			room -= size
			change.Lines = textdiff.Compare(string(was), string(is))
		}
		changes = append(changes, change)
	}
	return changes
}

func byName(files []spec.File) map[string][]byte {
	data := map[string][]byte{}
	for _, f := range files {
		data[f.Name] = f.Data
	}
	return data
}
