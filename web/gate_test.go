package web_test

import (
	"testing"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/store"
)

func TestSolutionsStayClosedUntilTheCompilerAgrees(t *testing.T) {
	t.Parallel()
	w, ctx := newWorld(t), t.Context()
	page, api := w.fill("/problems/{slug}/solutions"), w.fill("/api/v1/problems/{slug}/solutions")
	// With the queue closed, the test decides when the compiler speaks.
	w.Queue.Close(ctx)
	id := must(w.Store.AddSubmission(ctx, w.newcomer.ID, webtest.Slug, webtest.Solution))(t).ID

	must(w.Store.Record(ctx, id, store.Judge, model.Report{
		Result: model.Result{Verdict: model.Accepted, Engine: model.Interp, Score: &model.Score{Golf: 9}}, ConfirmationOwed: true,
	}))(t)
	w.newcomer.Get(page).Is(403).Says("Nearly there", "Look again").Lacks(spoiler)
	if w.newcomer.Get(api).Is(403).Says("compiler").Header.Get("Retry-After") == "" {
		t.Error("a script is not told when to ask again")
	}

	must(w.Store.Record(ctx, id, store.Confirm, model.Report{Result: model.Result{Verdict: model.WrongAnswer, Engine: model.Native}}))(t)
	w.newcomer.Get(page).Is(403).Says("overturned", "Solve this problem").Lacks(spoiler)
	w.newcomer.API("GET", "/me", "").Says("overturned")
	w.Guest().Get("/healthz").Is(503)
}
