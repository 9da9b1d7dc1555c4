// Package catalog holds the public problems: the built-in ones, those of a
// folder that it keeps reloading, and those added while the server runs.
package catalog

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// ErrSlugTaken means that a built-in problem or a file already has the slug.
var ErrSlugTaken = errors.New("another problem has this slug")

// Options say where problems come from beside the built-in ones.
type Options struct {
	// Dir is searched recursively. Its problems replace built-in ones of the same slug.
	Dir string
	// Only, if set, is the one slug to load, built in or from Dir.
	Only string
	// Verify, if set, must pass before a file of Dir is served. It reports the
	// file's own faults as spec.Faults; after any other error it is asked again.
	Verify func(context.Context, *spec.Problem) error
	// Log hears of reloads and broken files.
	Log *slog.Logger
}

// Catalog is safe for concurrent use, and reading it never waits.
type Catalog struct {
	// Unlisted keeps problems that are used but not public: classes' own, and drafts.
	Unlisted Recent

	current atomic.Pointer[listing]
	folder  *folder

	// mu orders changes, and guards the fields below it.
	mu        sync.Mutex
	builtIn   contents
	fromFiles contents
	added     map[string]*spec.Problem
	listeners []func(Change)
}

// contents is what one source of problems holds.
type contents struct {
	problems []*spec.Problem
	tracks   []spec.Track
	faults   spec.Faults
}

// Open loads the built-in problems and those of o.Dir. A broken file there is
// no error: Faults reports it.
func Open(ctx context.Context, format spec.Format, o Options) (*Catalog, error) {
	builtIn, err := readBuiltIn(format, o.Only)
	if err != nil {
		return nil, fmt.Errorf("load the built-in problems: %w", err)
	}
	c := newCatalog(builtIn)
	if o.Dir == "" {
		return c, nil
	}
	if c.folder, err = openFolder(format, o); err != nil {
		return nil, err
	}
	if err := c.Reload(ctx); err != nil {
		return nil, err
	}
	return c, nil
}

// Of returns a catalog that has the given problems in place of the built-in ones.
func Of(problems ...*spec.Problem) *Catalog { return OfTracks(nil, problems...) }

// OfTracks is Of with descriptions of the problems' tracks.
func OfTracks(tracks []spec.Track, problems ...*spec.Problem) *Catalog {
	return newCatalog(contents{problems: problems, tracks: tracks})
}

func newCatalog(builtIn contents) *Catalog {
	c := &Catalog{builtIn: builtIn, added: map[string]*spec.Problem{}}
	c.current.Store(newListing(builtIn))
	return c
}

// Add serves a community problem from now on, as untrusted, in place of one
// added earlier under its slug or from its proposal.
func (c *Catalog) Add(p *spec.Problem) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if _, served := c.Get(p.Slug); served && c.added[p.Slug] == nil {
		return fmt.Errorf("%s: %w", p.Slug, ErrSlugTaken)
	}
	c.add(p)
	return nil
}

// Restore is Add for a problem that was served before a restart. It replaces a built-in
// problem of its slug, since that can only have come later, with an upgrade.
func (c *Catalog) Restore(p *spec.Problem) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if indexOf(c.fromFiles.problems, p.Slug) >= 0 {
		return fmt.Errorf("%s: %w", p.Slug, ErrSlugTaken)
	}
	c.add(p)
	return nil
}

func (c *Catalog) add(p *spec.Problem) {
	own := *p
	own.Untrusted = true
	if own.Track == "" {
		own.Track = communityTrack
	}
	if p.ProposalID != 0 {
		maps.DeleteFunc(c.added, func(_ string, old *spec.Problem) bool { return old.ProposalID == p.ProposalID })
	}
	c.added[p.Slug] = &own
	c.publish()
}

// Remove stops serving a problem that Add brought.
func (c *Catalog) Remove(slug string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.added, slug)
	c.publish()
}

// Change is one problem's arrival (Old is nil), edit or removal (New is nil).
type Change struct{ Old, New *spec.Problem }

// Regrade reports whether stored solutions may now get another verdict. That
// holds for an arrival too, since a file may come back with other tests.
func (c Change) Regrade() bool {
	return c.New != nil && (c.Old == nil || c.Old.Version != c.New.Version)
}

// OnChange has listen called after each later change, one at a time and in
// order. It may read the catalog, but must not change it.
func (c *Catalog) OnChange(listen func(Change)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.listeners = append(c.listeners, listen)
}

// publish makes the sources' problems the served ones. The caller holds mu.
func (c *Catalog) publish() {
	added := contents{problems: slices.Collect(maps.Values(c.added))}
	next := newListing(c.builtIn, added, c.fromFiles)
	for _, change := range next.changesSince(c.current.Swap(next)) {
		for _, listen := range c.listeners {
			listen(change)
		}
	}
}
