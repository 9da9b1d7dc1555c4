package catalog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// folder remembers the files of Options.Dir between reloads.
type folder struct {
	Options
	format spec.Format

	// mu lets one reload run at a time.
	mu      sync.Mutex
	entries map[string]*entry
	// good holds each slug's last good version. It goes by slug, so that it
	// outlives a broken file's move to another folder.
	good map[string]*spec.Problem
}

// entry is one version of a file, and what came of loading it.
type entry struct {
	File
	slug    string
	problem *spec.Problem
	// footprint is what loading it looked at beside it, and data the YAML there that it uses.
	footprint footprint
	data      []string
	// track is the last good version of a track's description.
	track  *spec.Track
	faults spec.Faults
	// retry says that the judge, not the file, was at fault.
	retry bool
}

func openFolder(format spec.Format, o Options) (*folder, error) {
	if _, err := os.ReadDir(o.Dir); err != nil {
		return nil, fmt.Errorf("read the problem folder: %w", err)
	}
	o.Log = cmp.Or(o.Log, slog.New(slog.DiscardHandler))
	return &folder{Options: o, format: format}, nil
}

// update loads the files that changed. The caller holds mu.
func (f *folder) update(ctx context.Context, files []reading) error {
	entries := map[string]*entry{}
	var loading errgroup.Group
	loading.SetLimit(runtime.GOMAXPROCS(0))
	for _, file := range files {
		old := f.entries[file.Path]
		if old != nil && !old.retry && file.equal(reading{old.File, old.footprint}) {
			entries[file.Path] = old
			continue
		}
		e := &entry{File: file.File, footprint: footprint{}}
		if old != nil {
			e.track, e.data = old.track, old.data
		}
		entries[file.Path] = e
		loading.Go(func() error {
			f.load(ctx, e)
			return ctx.Err()
		})
	}
	if err := loading.Wait(); err != nil {
		return err
	}
	f.keepUnreadable(entries)
	f.entries = entries
	return nil
}

// keepUnreadable carries over the files of a folder that cannot be listed just now.
func (f *folder) keepUnreadable(entries map[string]*entry) {
	for _, e := range slices.Collect(maps.Values(entries)) {
		if e.Err == nil {
			continue
		}
		for path, old := range f.entries {
			if e.Path == filepath.Clean(f.Dir) && path != e.Path || strings.HasPrefix(path, e.Path+string(filepath.Separator)) {
				entries[path] = old
			}
		}
	}
}

func (f *folder) load(ctx context.Context, e *entry) {
	var err error
	if spec.IsProblemFile(e.Path) {
		// A name that is no slug leaves it empty, and Parse says why.
		e.slug, _ = spec.Slug(e.Path)
	}
	switch {
	case e.Err != nil:
		err = spec.Faults{e.Fault()}
	case spec.IsTrackFile(e.Path):
		err = e.loadTrack()
	default:
		e.problem, err = f.loadProblem(ctx, e)
	}
	if err != nil && !errors.As(err, &e.faults) {
		e.faults, e.retry = spec.Faults{{File: e.Path, Message: "could not be verified: " + err.Error()}}, true
	}
}

func (e *entry) loadTrack() error {
	t, faults := spec.ParseTrack(e.Path, e.Data)
	if err := faults.Err(); err != nil {
		return err
	}
	// The path may be relative, and then need not name its folder.
	absolute, err := filepath.Abs(e.Path)
	t.Slug = spec.TrackSlug(filepath.Base(filepath.Dir(absolute)))
	e.track = &t
	return err
}

func (f *folder) loadProblem(ctx context.Context, e *entry) (*spec.Problem, error) {
	p, faults := f.format.ParsePartly(traced{confined(filepath.Dir(e.Path)), e.footprint}, e.Path, e.Data)
	if p != nil {
		e.data = dataOf(p)
	}
	if err := faults.Err(); err != nil {
		return nil, err
	}
	if f.Verify == nil {
		return p, nil
	}
	if err := f.Verify(ctx, p); err != nil {
		return nil, err
	}
	return p, nil
}
