package templates

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// listedCourse is a run of tracks under one heading, with the visitor's progress through them.
type listedCourse struct {
	name          string
	tracks        []ListedTrack
	solved, total int
}

func coursesOf(tracks []ListedTrack) (courses []listedCourse) {
	for i, track := range tracks {
		if i == 0 || track.Course != tracks[i-1].Course {
			courses = append(courses, listedCourse{name: cmp.Or(track.Course, "Other tracks")})
		}
		c := &courses[len(courses)-1]
		c.tracks, c.solved, c.total = append(c.tracks, track), c.solved+track.Solved, c.total+track.Total
	}
	if len(courses) == 1 && tracks[0].Course == "" {
		courses[0].name = "Tracks"
	}
	return courses
}

// anchor goes by a track, since two runs may have one name.
func (c listedCourse) anchor() string { return "course-" + c.tracks[0].Slug }

func trackAnchor(slug string) string { return "track-" + slug }

// trackURL names the track twice, since not every browser unfolds what an anchor is in.
func trackURL(slug string) string {
	return "/?track=" + url.QueryEscape(slug) + "#" + trackAnchor(slug)
}

// suggested is the problem to try next, or to try again for one who has solved all. It may be nil.
func (h Home) suggested() *spec.Problem { return cmp.Or(h.Next, h.FurthestOverPar) }

func (t ListedTrack) lists(p *spec.Problem) bool {
	return p != nil && slices.ContainsFunc(t.Rows, func(row ListedProblem) bool { return row.Slug == p.Slug })
}

// unfolds reports whether a track's problems show at first: those of a search, of the track that
// was asked for, or else of the one with the suggested problem.
func (h Home) unfolds(track ListedTrack) bool {
	asked := slices.ContainsFunc(h.Tracks, func(t ListedTrack) bool { return t.Slug == h.Track })
	return h.Filter.active() || track.Slug == h.Track || !asked && track.lists(h.suggested())
}

// unfoldsCourse puts a finished course out of the way, as long as there is another to play.
func (h Home) unfoldsCourse(c listedCourse) bool {
	return c.solved < c.total || h.Solved == h.Total || slices.ContainsFunc(c.tracks, h.unfolds)
}

// ToPar is nil unless there is both a score and a par.
func (p ListedProblem) ToPar() *model.ToPar { return model.AgainstPar(p.Solve.RankedGolf, p.KnownPar) }
