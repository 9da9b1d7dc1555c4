package templates

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/weekly"
	"github.com/fore-judge/fore/web/templates/ui"
)

// MaxSearchLength bounds a search of the problems, in characters.
const MaxSearchLength = 100

// Home is the list of problems as one visitor sees it.
type Home struct {
	Filter ProblemFilter
	// Tracks holds those with a problem that passes the filter, and Shown counts such problems.
	Tracks               []ListedTrack
	Shown, Solved, Total int
	Tags                 []string
	// Next is the problem to suggest, or nil if none is left.
	Next     *spec.Problem
	Standing model.Standing
	Notices  []model.Notice
	// Week is the hole of the week, or nil.
	Week *weekly.Board
	// FurthestOverPar is the visitor's worst hole, or nil if none is over par.
	FurthestOverPar *spec.Problem
	// AllTracks has those that the filter leaves out too.
	AllTracks []ListedTrack
	// Track is the slug of a track that was asked for, which is then the one to unfold.
	Track string
}

// ProblemFilter narrows the list. Empty fields let everything through.
type ProblemFilter struct {
	Search, Tag string
	Difficulty  spec.Difficulty
	// Status is "solved" or "unsolved".
	Status string
}

func (f ProblemFilter) active() bool { return f != ProblemFilter{} }

// ListedTrack is a track with the visitor's progress through all of it.
type ListedTrack struct {
	spec.Track
	Solved, Total int
	Rows          []ListedProblem
	// Round adds up the visitor's scores and their pars.
	Round model.Round
	// InHand says that the visitor's next problem is here.
	InHand bool
}

// ListedProblem is one row of a track.
type ListedProblem struct {
	*spec.Problem
	Number int
	Stats  model.ProblemStats
	Solved bool
	Solve  model.Solve
	// KnownPar is 0 if there is none, or it has yet to be worked out.
	KnownPar int
}

// Level is the difficulty in force.
func (p ListedProblem) Level() string { return cmp.Or(p.Stats.Difficulty, string(p.Difficulty)) }

// facts are the visitor's score or else the number of solvers, and par.
func (p ListedProblem) facts() string {
	var facts []string
	if golf := cmp.Or(p.Solve.RankedGolf, p.Solve.Best.Golf); golf > 0 {
		facts = append(facts, "golf "+ui.Number(golf))
	} else if p.Stats.Solvers > 0 {
		facts = append(facts, ui.Count(p.Stats.Solvers, "solver"))
	}
	if p.KnownPar > 0 {
		facts = append(facts, "par "+ui.Number(p.KnownPar))
	}
	return strings.Join(facts, " · ")
}

// ProblemURL is the address of a problem's page.
func ProblemURL(slug string) string { return "/problems/" + slug }

func tagURL(tag string) string { return "/?tag=" + url.QueryEscape(tag) }

// filterOptions offers each value after one that means any. It keeps a chosen value that is not among them.
func filterOptions[T ~string](all string, chosen T, values ...T) []ui.Option {
	if chosen != "" && !slices.Contains(values, chosen) {
		values = append(slices.Clone(values), chosen)
	}
	options := []ui.Option{{Label: all}}
	for _, value := range values {
		letters := []rune(string(value))
		options = append(options, ui.Option{Value: string(value), Label: strings.ToUpper(string(letters[:1])) + string(letters[1:])})
	}
	return options
}

func rankText(place model.Place) string {
	if place.Rank == 0 {
		return "–"
	}
	return "#" + ui.Number(place.Rank)
}
