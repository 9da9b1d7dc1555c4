package weekly_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/internal/site/weekly"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/web"
)

const sevenDays = 7 * 24 * time.Hour

var firstPage = model.Page{Number: 1, Size: 10}

func TestMain(m *testing.M) { webtest.Main(m) }

func parse(t *testing.T, slug, text string) *spec.Problem {
	t.Helper()
	p, err := kinds.Format().Parse(slug+".yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// variant is the example problem with some of its text replaced.
func variant(t *testing.T, slug string, oldNew ...string) *spec.Problem {
	return parse(t, slug, strings.NewReplacer(oldNew...).Replace(proposal.Example))
}

func serving(problems ...*spec.Problem) webtest.Option {
	return func(c *web.Config) { c.Catalog = catalog.Of(problems...) }
}

func thisWeek(t *testing.T, site *webtest.Site) weekly.Board {
	t.Helper()
	weeks := site.Direct().Weekly
	board, err := weeks.Board(t.Context(), 0, weeks.ThisWeek(), firstPage)
	webtest.Want(t, "reading this week", err, "")
	return board
}

func TestEveryHoleWorthGolfingHasItsTurn(t *testing.T) {
	const head = "title: T\ndifficulty: easy\ntags: [golf]\nstatement: S\n"
	site := webtest.New(t, serving(
		variant(t, "plain-a"), variant(t, "plain-b"), variant(t, "made", "[dice]", "[golf]"),
		variant(t, "trivial", "difficulty: easy", "difficulty: trivial", "[dice]", "[golf]"),
		parse(t, "blank", head+"tests: [{expr: __, want: 1}]\nreference: '1'"),
		parse(t, "tests", head+"kind: write-tests\nsignature: func F() int\ncorrect: ['func F() int { return 1 }']\n"+
			"bugs: [{why: Zero., code: 'func F() int { return 0 }'}]\nreference: func TestF(t *testing.T) {}"),
	))
	var turns []string
	for range 6 {
		turns = append(turns, thisWeek(t, site).Problem)
		site.Advance(sevenDays)
	}
	if round := turns[:3]; round[0] != "made" || !slices.Equal(slices.Sorted(slices.Values(round)), []string{"made", "plain-a", "plain-b"}) || !slices.Equal(round, turns[3:]) {
		t.Errorf("the turns are %q", turns)
	}
	weeks := site.Direct().Weekly
	holes, err := weeks.Holes(t.Context(), model.Page{Number: 1, Size: 4})
	if err != nil || !holes.More || !holes.Items[0].Running || holes.Items[1].Running || holes.Items[1].Problem != turns[5] {
		t.Errorf("got %+v, %v", holes, err)
	}
	next := model.WeekOf(weeks.ThisWeek().End())
	webtest.Want(t, "looking ahead", webtest.Err(weeks.Board(t.Context(), 0, next, firstPage)), fault.NotFound)
}

func TestTheWeekOutlastsChangesToItsProblem(t *testing.T) {
	site := webtest.New(t, serving())
	// The middle of a week, so that none ends during the test.
	site.Advance(site.Direct().Weekly.ThisWeek().End().Sub(site.Store.Now()) + sevenDays/2)
	add := func(slug string, proposalID int64, oldNew ...string) {
		t.Helper()
		p := variant(t, slug, oldNew...)
		p.ProposalID = proposalID
		webtest.Want(t, "adding "+slug, site.Catalog.Add(p), "")
	}
	expect := func(when, slug string, players int) {
		t.Helper()
		if board := thisWeek(t, site); board.Problem != slug || board.Players != players || len(board.Items) != players {
			t.Fatalf("%s: got %s with %+v, want %s with %d players", when, board.Problem, board.Items, slug, players)
		}
	}
	add("first", 1)
	site.Accept(site.Account("early", false), "first", 20)
	expect("at first", "first", 1)
	add("made", 2, "[dice]", "[golf]", "want: 0", "want: 0\n  - args: [[6]]")
	expect("after a better hole arrives", "first", 1)
	add("renamed", 1)
	expect("after a rename", "renamed", 1)
	site.Catalog.Remove("renamed")
	expect("while it is removed", "made", 0)
	add("renamed", 1)
	expect("once it is back", "renamed", 1)

	weeks := site.Direct().Weekly
	past := weeks.ThisWeek()
	site.Advance(sevenDays)
	expect("next week, since standing in was no turn", "made", 0)
	site.Catalog.Remove("renamed")
	webtest.Want(t, "the week of a removed problem", webtest.Err(weeks.Board(t.Context(), 0, past, firstPage)), fault.NotFound)
	if holes, err := weeks.Holes(t.Context(), firstPage); err != nil || len(holes.Items) != 1 {
		t.Errorf("got %+v, %v", holes, err)
	}
}
