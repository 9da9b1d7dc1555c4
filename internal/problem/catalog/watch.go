package catalog

import (
	"bytes"
	"context"
	"slices"
	"time"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// pollInterval is how often Watch reads the folder. Polling also sees network
// and container mounts, which send no events.
const pollInterval = 400 * time.Millisecond

// A reading is a file as it is now, with the present state of what it looked at when last loaded.
type reading struct {
	File
	footprint footprint
}

func (a reading) equal(b reading) bool {
	return a.Path == b.Path && bytes.Equal(a.Data, b.Data) && (a.Err == nil) == (b.Err == nil) && a.footprint.equal(b.footprint)
}

func (f *folder) read() (readings []reading) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, file := range Files(f.Dir) {
		if slug, _ := spec.Slug(file.Path); f.Only != "" && slug != f.Only {
			continue
		}
		r := reading{File: file}
		if old := f.entries[file.Path]; old != nil {
			r.footprint = old.footprint.now()
		}
		readings = append(readings, r)
	}
	return readings
}

// Reload brings the catalog up to date with its folder. It fails only when ctx ends.
func (c *Catalog) Reload(ctx context.Context) error {
	if c.folder == nil {
		return nil
	}
	return c.apply(ctx, c.folder.read())
}

// Watch keeps the catalog up to date with its folder until ctx ends. It waits
// for two readings to agree, so that it does not act on a half-saved file.
func (c *Catalog) Watch(ctx context.Context) {
	if c.folder == nil {
		<-ctx.Done()
		return
	}
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	var previous []reading
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		files := c.folder.read()
		if slices.EqualFunc(files, previous, reading.equal) && c.apply(ctx, files) != nil {
			return
		}
		previous = files
	}
}

func (c *Catalog) apply(ctx context.Context, files []reading) error {
	f := c.folder
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.update(ctx, files); err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	before, now := c.fromFiles, f.contents(c.builtIn)
	if !slices.Equal(before.problems, now.problems) || !slices.Equal(before.tracks, now.tracks) || !slices.Equal(before.faults, now.faults) {
		c.fromFiles = now
		c.publish()
		f.logChanges(before, now)
	}
	return nil
}

func (f *folder) logChanges(before, now contents) {
	for _, p := range now.problems {
		if !slices.Contains(before.problems, p) {
			f.Log.Info("problem loaded", "slug", p.Slug, "file", p.File)
			for _, warning := range p.Warnings {
				f.Log.Warn("the problem is served, but has a flaw", "fault", warning.Error())
			}
		}
	}
	for _, p := range before.problems {
		if indexOf(now.problems, p.Slug) < 0 {
			f.Log.Info("problem removed", "slug", p.Slug, "file", p.File)
		}
	}
	for _, fault := range now.faults {
		if !slices.Contains(before.faults, fault) {
			f.Log.Warn("broken problem file; its last good version, if any, keeps serving", "fault", fault.Error())
		}
	}
}
