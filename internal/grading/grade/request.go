package grade

import (
	"time"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Request asks for one piece of code to be graded.
type Request struct {
	// Problem is left out of JSON. To send a Request elsewhere, send the
	// problem's slug and Text beside it and parse them again.
	Problem *spec.Problem `json:"-"`
	Code    string        `json:"code"`
	Mode    Mode          `json:"mode"`
	Engine  model.Engine  `json:"engine,omitempty"`
	// Seed replays the cases of an earlier Result. Nil takes fresh ones.
	Seed *model.Seed `json:"seed,omitempty"`
	// StepsSecret decides the inputs on which steps are counted. A server keeps
	// its own; local commands leave it empty.
	StepsSecret string `json:"steps_secret,omitempty"`
	// Earlier are the cases that this solver has failed before, newest first.
	Earlier []model.FailedCase `json:"earlier,omitempty"`
	// Prior is, in mode Confirm, the interpreter's verdict that is being
	// confirmed. If the compiler differs, the Report has a Disagreement.
	Prior model.Verdict `json:"prior,omitempty"`
	// CPU, if set, replaces the problem's time limit.
	CPU time.Duration `json:"cpu,omitempty"`
}

// EvalRequest asks for a whole package main to be run.
type EvalRequest struct {
	Code   string       `json:"code"`
	Engine model.Engine `json:"engine,omitempty"`
}
