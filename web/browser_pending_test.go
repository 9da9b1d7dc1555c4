//go:build linux

package web_test

import (
	"context"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/web"
)

const largeTotal = `title: The till roll
difficulty: easy
statement: Write ` + "`Total`" + `, which adds up to 100,000 prices.
signature: func Total(prices []int) int
tests: [{args: [[1, 2]], want: 3}]
cases: 20
generate: "func Generate(r *rand.Rand) []int { return r.Perm(r.IntN(9)) }"
large: {a busy day: "edge.Range(1, 100_000)"}
reference: func Total(prices []int) (n int) { for _, p := range prices { n += p }; return }
`

// heldConfirmations lets one confirmation run for each value that it is sent.
type heldConfirmations struct {
	queue.Runner
	turns chan struct{}
}

func (h heldConfirmations) Grade(ctx context.Context, request grade.Request) (model.Report, error) {
	if request.Mode == grade.Confirm {
		select {
		case <-h.turns:
		case <-ctx.Done():
		}
	}
	return h.Runner.Grade(ctx, request)
}

func TestBrowserCelebratesOnlyOnceTheLargeCasesHavePassed(t *testing.T) {
	t.Parallel()
	p, err := kinds.Format().Parse("total.yaml", []byte(largeTotal))
	if err != nil {
		t.Fatal(err)
	}
	turns := make(chan struct{}, 2)
	site := webtest.NewWithRunner(t, func(local queue.Runner) queue.Runner { return heldConfirmations{local, turns} },
		func(config *web.Config) { config.Catalog = catalog.Of(p) })
	defer close(turns)
	b := browsertest.Open(t, site.URL)
	b.Visit("/signup")
	enterAs(b, "ada")
	b.Visit("/problems/total")
	submit := func(code string) {
		b.Fill(editor, code)
		b.Press("Submit")
		b.SeeIn(".so-far", "Still to come: 1 large case.")
		b.WaitFor(".acceptance, #solved:not([hidden])", 0)
	}

	submit(strings.Replace(p.Reference.Source, "n += p", "n += int(int16(p))", 1))
	b.SeeIn("#history", "Passed so far")
	b.Audit("problem-passed-so-far")
	turns <- struct{}{}
	b.SeeIn("#result", "100,000 elements")
	b.WaitFor(".so-far, #result .notice", 0)
	b.Audit("problem-large-failure")
	b.Reload()
	b.See("had passed so far", "It fails on Total([]int{1, 2, 3,")
	b.Audit("problem-large-notice")

	submit(p.Reference.Source)
	turns <- struct{}{}
	b.SeeIn(".acceptance", "Confirmed by the compiler.")
	b.SeeIn("#solved", "Solved")
}
