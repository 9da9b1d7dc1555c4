package grade

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/fore-judge/fore/internal/grading/kind"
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
	// FirstSlug, if set, decides them in place of the problem's slug, so that they outlast a change of that.
	FirstSlug string `json:"first_slug,omitempty"`
	// Earlier are the cases that this solver has failed before, newest first.
	Earlier []model.FailedCase `json:"earlier,omitempty"`
	// Added are the cases from challenges that accepted code goes on to meet, in this order.
	Added []model.AddedCase `json:"added,omitempty"`
	// Input is, in mode Challenge, what the challenger typed.
	Input string `json:"input,omitempty"`
	// Quick lets the interpreter's rejection be the answer under Auto. Its Result is then Checking: see CheckOf.
	// An acceptance leaves steps and large cases to its confirmation, whichever engine gives it.
	Quick bool `json:"quick,omitempty"`
	// Prior is, in modes Run and Confirm, the interpreter's verdict that is being confirmed.
	// If the compiler differs, the Report has a Disagreement, which quotes PriorEvidence.
	Prior         model.Verdict `json:"prior,omitempty"`
	PriorEvidence string        `json:"prior_evidence,omitempty"`
	// PriorUncounted says that it was an acceptance with no count of steps, so failing in those runs is no disagreement.
	PriorUncounted bool `json:"prior_uncounted,omitempty"`
	// Trace, in mode Run, asks for one call to be recorded in place of any grading.
	Trace *kind.TraceTarget `json:"trace,omitempty"`
	// CPU, if set, replaces the problem's time limit.
	CPU time.Duration `json:"cpu,omitempty"`
	// Locate asks for the line at which a limit stopped the code, which takes a short second run.
	Locate bool `json:"locate,omitempty"`
	// Behaviour asks for the Report's Behaviour.
	Behaviour bool `json:"behaviour,omitempty"`
	// Case is, in mode Shrink, the case that failed with the verdict Prior. Budget, if set, replaces the time for the search.
	Case   string        `json:"case,omitempty"`
	Budget time.Duration `json:"budget,omitempty"`
	// OwnTests give Result.OwnTests. Ones that are beyond the limits are a JudgeError, so see CheckArgs.
	model.OwnTests
}

// EvalRequest asks for a whole package main to be run.
type EvalRequest struct {
	Code   string       `json:"code"`
	Engine model.Engine `json:"engine,omitempty"`
	// Stdin is the program's input. Stream, which only this process can read, takes its place if set.
	Stdin  []byte    `json:"stdin,omitempty"`
	Stream io.Reader `json:"-"`
	// Trace asks for a recording in place of the output. It cannot go with Stream.
	Trace bool `json:"trace,omitempty"`
}

// settle checks a request and fills in its defaults.
func (r *Request) settle() (err error) {
	if r.Problem == nil {
		return errors.New("the request has no problem")
	}
	if !slices.Contains([]Mode{Live, Run, Submit, Confirm, Shrink, Challenge, Meet}, r.Mode) {
		return fmt.Errorf("unknown grading mode %q", r.Mode)
	}
	if r.Trace != nil && r.Mode != Run {
		return fmt.Errorf("there is no tracing in mode %q", r.Mode)
	}
	if r.Engine, err = model.ParseEngine(string(r.Engine)); r.Mode == Live {
		r.Engine = model.Interp
	}
	return err
}

func (r *Request) submission() *kind.Submission {
	s := &kind.Submission{
		Code: r.Code, Hidden: r.Mode == Submit || r.Mode == Confirm, Interpret: r.Engine != model.Native,
		Seed: model.NewSeed(), AnySeed: r.Seed == nil, StepsSecret: r.StepsSecret, FirstSlug: r.FirstSlug, Earlier: r.Earlier,
		Trace: r.Trace != nil, Behaviour: r.Behaviour,
	}
	if r.Seed != nil {
		s.Seed = *r.Seed
	}
	return s
}
