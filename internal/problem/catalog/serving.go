package catalog

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// contents decides what the folder serves, given its entries. The caller holds mu.
func (f *folder) contents(builtIn contents) (c contents) {
	tracks := folderTracks{}
	claims := map[string][]*entry{}
	isData := map[string]bool{}
	for _, e := range f.entries {
		for _, path := range e.data {
			isData[path] = true
		}
	}
	for _, path := range slices.Sorted(maps.Keys(f.entries)) {
		if isData[path] {
			continue
		}
		e := f.entries[path]
		c.faults = append(c.faults, e.faults...)
		if e.track != nil {
			c.tracks = append(c.tracks, *e.track)
			tracks[filepath.Dir(path)] = e.track.Slug
		} else if e.slug != "" {
			claims[e.slug] = append(claims[e.slug], e)
		}
	}
	good := map[string]*spec.Problem{}
	for _, slug := range slices.Sorted(maps.Keys(claims)) {
		owner := owner(claims[slug], f.good[slug])
		for _, e := range claims[slug] {
			if e != owner {
				c.faults = append(c.faults, SlugClash(e.Path, owner.Path))
			}
		}
		p := f.good[slug]
		if owner.problem != nil {
			p = reuse(p, placed(*owner.problem, tracks, builtIn))
		}
		if p != nil {
			good[slug], c.problems = p, append(c.problems, p)
		}
	}
	f.good = good
	return c
}

// SlugClash is the fault of a file whose name gives the same slug as another's.
func SlugClash(file, other string) spec.Fault {
	return spec.Fault{File: file, Message: "has the same slug as " + other + "; rename one of them"}
}

// owner picks among files of one slug: the one being served, or else the first that loads.
func owner(claims []*entry, served *spec.Problem) *entry {
	at := slices.IndexFunc(claims, func(e *entry) bool { return served != nil && e.Path == served.File })
	if at < 0 {
		at = slices.IndexFunc(claims, func(e *entry) bool { return e.problem != nil })
	}
	return claims[max(at, 0)]
}

// placed gives a problem its folder's track, or the place of the built-in one that it replaces.
func placed(p spec.Problem, tracks folderTracks, builtIn contents) *spec.Problem {
	p.Track = cmp.Or(p.Track, tracks.of(p.File))
	if at := indexOf(builtIn.problems, p.Slug); at >= 0 && p.Track == "" {
		p.Track, p.Order = builtIn.problems[at].Track, cmp.Or(p.Order, builtIn.problems[at].Order)
	}
	return &p
}

// reuse returns old if p is the same problem, so that no change is announced.
func reuse(old, p *spec.Problem) *spec.Problem {
	if old != nil && old.File == p.File && old.Text == p.Text && old.FilesDigest == p.FilesDigest && old.Track == p.Track {
		return old
	}
	return p
}
