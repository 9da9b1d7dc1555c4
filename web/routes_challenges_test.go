package web_test

import (
	"slices"
	"testing"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

// No solution in the world is wrong, so a challenge that succeeds is left to browser_challenges_test.go.
var challengeRows = []row{
	{"GET /problems/{challenged}/challenges", "", everyone(200)},
	{"POST /solutions/{solution}/challenge", "input=oops", statuses{logIn, 403, 400, 403}},
	{"POST /solutions/{own-solution}/challenge", "input=nil", statuses{logIn, 403, 403, 403}},
	{"GET /moderation/challenges", "", statuses{logIn, 403, 403, 200}},
	{"POST /moderation/challenges/{challenge}/take-back", "reason=unfair", statuses{logIn, 403, 403, 303}},

	{"GET /api/v1/problems/{challenged}/challenges", "", everyone(200)},
	{"GET /api/v1/solutions/{solution}/challenge", "", statuses{403, 403, 200, 403}},
	{"POST /api/v1/solutions/{solution}/challenge", `{"input": "[]int{6}"}`, statuses{401, 403, 200, 403}},
	{"GET /api/v1/moderation/challenges", "", statuses{401, 403, 403, 200}},
	{"POST /api/v1/moderation/challenges/{challenge}/take-back", `{"reason": "unfair"}`, statuses{401, 403, 403, 200}},
	{"POST /api/v1/moderation/challenges/{challenge}/take-back", `{}`, statuses{401, 403, 403, 400}},
}

// furnishChallenges adds a case to a problem that has no other solution, so that no code is run.
func furnishChallenges(t *testing.T, w *world) {
	problem := slices.DeleteFunc(w.Catalog.All(), func(p *spec.Problem) bool { return p.Slug == webtest.Slug })[0]
	w.names["challenged"] = problem.Slug
	toppled := w.Accept(w.Account("toppled", false), problem.Slug, 999)
	trial := &model.Trial{Input: "nil", Digest: "nil", Shown: markup, Failure: &model.Result{Verdict: model.WrongAnswer, Engine: model.Native, Confirmed: true}}
	w.name("challenge", must(w.Store.AddChallenge(t.Context(), w.rival.ID, toppled, model.Report{Version: problem.Version, Trial: trial}))(t))
}
