package catalog

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// The tracks of problems that name none.
const (
	looseTrack     = "more"
	communityTrack = "community"
)

// Track is a track with its problems in order. It is never empty.
type Track struct {
	spec.Track
	Problems []*spec.Problem
}

// listing is the catalog at one moment. It never changes.
type listing struct {
	bySlug map[string]*spec.Problem
	tracks []Track
	all    []*spec.Problem
	faults spec.Faults
}

// newListing merges sources, of which later ones win.
func newListing(sources ...contents) *listing {
	l := &listing{bySlug: map[string]*spec.Problem{}}
	described := map[string]spec.Track{
		looseTrack:     {Slug: looseTrack, Title: "More problems", Order: math.MaxInt - 1},
		communityTrack: {Slug: communityTrack, Title: "Community", Blurb: "Proposed by people who play here.", Order: math.MaxInt},
	}
	for _, source := range sources {
		for _, p := range source.problems {
			l.bySlug[p.Slug] = p
		}
		for _, t := range source.tracks {
			described[t.Slug] = t
		}
		l.faults = append(l.faults, source.faults...)
	}
	l.tracks = group(slices.SortedFunc(maps.Values(l.bySlug), compareProblems), described)
	for _, t := range l.tracks {
		l.all = append(l.all, t.Problems...)
	}
	return l
}

// compareProblems puts those without an order last, oldest first.
func compareProblems(a, b *spec.Problem) int {
	return cmp.Or(cmp.Compare(cmp.Or(a.Order, math.MaxInt), cmp.Or(b.Order, math.MaxInt)),
		a.Added.Compare(b.Added), cmp.Compare(a.Slug, b.Slug))
}

func group(problems []*spec.Problem, described map[string]spec.Track) (tracks []Track) {
	members := map[string][]*spec.Problem{}
	for _, p := range problems {
		slug := cmp.Or(p.Track, looseTrack)
		members[slug] = append(members[slug], p)
	}
	for slug, problems := range members {
		t, found := described[slug]
		if !found {
			t = spec.Track{Slug: slug, Title: titleOf(slug)}
		}
		t.Order = cmp.Or(t.Order, math.MaxInt-2)
		tracks = append(tracks, Track{t, problems})
	}
	slices.SortFunc(tracks, func(a, b Track) int { return cmp.Or(cmp.Compare(a.Order, b.Order), cmp.Compare(a.Slug, b.Slug)) })
	return tracks
}

func titleOf(slug string) string {
	first, size := utf8.DecodeRuneInString(slug)
	return string(unicode.ToUpper(first)) + strings.ReplaceAll(slug[size:], "-", " ")
}

func (l *listing) changesSince(old *listing) (changes []Change) {
	for _, p := range l.all {
		if before := old.bySlug[p.Slug]; before != p {
			changes = append(changes, Change{Old: before, New: p})
		}
	}
	for _, p := range old.all {
		if l.bySlug[p.Slug] == nil {
			changes = append(changes, Change{Old: p})
		}
	}
	return changes
}

// Get finds a problem by its slug, in any letter case.
func (c *Catalog) Get(slug string) (*spec.Problem, bool) {
	p, found := c.current.Load().bySlug[strings.ToLower(strings.TrimSpace(slug))]
	return p, found
}

// All returns every problem, track by track.
func (c *Catalog) All() []*spec.Problem { return slices.Clone(c.current.Load().all) }

// Tracks returns the tracks in order. Their Problems are shared, so read-only.
func (c *Catalog) Tracks() []Track { return slices.Clone(c.current.Load().tracks) }

// TrackOf returns the track that lists a problem.
func (c *Catalog) TrackOf(slug string) (Track, bool) {
	for _, t := range c.current.Load().tracks {
		if indexOf(t.Problems, slug) >= 0 {
			return t, true
		}
	}
	return Track{}, false
}

// Next returns the first problem after slug that is not solved, going round to
// the start if need be. An unknown slug stands before the first problem, and a
// nil solved says that none is.
func (c *Catalog) Next(slug string, solved func(slug string) bool) (*spec.Problem, bool) {
	all := c.current.Load().all
	at := indexOf(all, slug)
	for _, p := range slices.Concat(all[at+1:], all[:max(at, 0)]) {
		if solved == nil || !solved(p.Slug) {
			return p, true
		}
	}
	return nil, false
}

// Faults returns what is wrong with the folder's files now.
func (c *Catalog) Faults() spec.Faults { return slices.Clone(c.current.Load().faults) }

func indexOf(problems []*spec.Problem, slug string) int {
	return slices.IndexFunc(problems, func(p *spec.Problem) bool { return p.Slug == slug })
}
