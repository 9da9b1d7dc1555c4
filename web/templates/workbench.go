package templates

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/challenges"
	"github.com/fore-judge/fore/web/templates/classpage"
	"github.com/fore-judge/fore/web/templates/ui"
)

// Workbench is a problem's page as one visitor sees it.
type Workbench struct {
	Problem  *spec.Problem
	Examples []kind.Example
	// Par is 0 if the problem has none. Featured says that it is the hole of the week.
	Par      int
	Featured bool
	// Track and Stats are zero for a private problem.
	Track  catalog.Track
	Stats  model.ProblemStats
	Editor EditorText
	// Challenges credits those who have added cases.
	Challenges challenges.Credit
	// OwnTests are calls of Callable that the solver has typed. Answers says that they are told what the
	// problem wants for them, and OwnRefusal why none were run.
	OwnTests   ui.Drafted
	Callable   kind.Callable
	Answers    bool
	OwnRefusal string
	// Assigned is nil unless the problem is in an assignment that still counts for the visitor.
	Assigned *classpage.Assigned

	// Result has the zero Verdict until code has been run.
	Result model.Result
	// Outcome is set if Result is that of a submission, and Next if it was accepted and a problem is left.
	Outcome *model.Outcome
	Next    *spec.Problem
	// Submitted is set if Result is that of a run, and the same code has a verdict as a submission.
	Submitted *model.Submission
	// OnlyConfirming says that the page already shows this acceptance, and needs only what confirmation changes.
	OnlyConfirming bool
	// WasPending says that the page has told of this submission only that it passed so far.
	WasPending bool
	// QuickVerdict is the rejection that the page has shown while the compiler was checking.
	QuickVerdict model.Verdict
	// ResumeAt is set when a guest submits: it is where their code waits for them to log in.
	ResumeAt string
	// GuestTicket names that code, so that the compiler's word on it offers the same way back.
	GuestTicket string
	// Advice is nil unless it has been asked for.
	Advice *Advice
	// Refusal says why the code was not run.
	Refusal string

	Solved        bool
	Notices       []model.Notice
	History       []model.Submission
	HistoryPage   int
	HistoryGoesOn bool
}

// EditorText is what an editor holds.
type EditorText struct {
	Code, Starter string
	// Chosen says that the visitor has just sent or asked for Code, so it goes before their saved draft.
	Chosen bool
	// Tested says that the page's result is about Code.
	Tested bool
	Sheet  model.DraftSheet
}

func (t EditorText) drafted() ui.Drafted {
	return ui.Drafted{Sheet: t.Sheet, Text: t.Code, Chosen: t.Chosen}
}

func (w *Workbench) url() string { return ProblemURL(w.Problem.Slug) }

func (w *Workbench) difficulty() string {
	return cmp.Or(w.Stats.Difficulty, string(w.Problem.Difficulty))
}

// number is the problem's place in its track, from 1.
func (w *Workbench) number() int {
	return 1 + slices.IndexFunc(w.Track.Problems, func(p *spec.Problem) bool { return p.Slug == w.Problem.Slug })
}

func (w *Workbench) accepted() bool { return w.Outcome != nil && w.Result.Verdict == model.Accepted }

// pending reports whether the submission has only passed so far.
func (w *Workbench) pending() bool { return w.accepted() && w.Result.Pending != "" }

// solved leaves out a solve that rests on code which has only passed so far.
func (w *Workbench) solved() bool {
	pending := func(s model.Submission) bool { return s.Result.Pending != "" }
	settled := func(s model.Submission) bool { return s.Result.Verdict == model.Accepted && !pending(s) }
	return w.Solved && (!slices.ContainsFunc(w.History, pending) || slices.ContainsFunc(w.History, settled))
}

func (w *Workbench) historyURL(page int) string {
	return fmt.Sprintf("%s?page=%d#history", w.url(), page)
}

func submissionPageURL(slug string, id int64) string {
	return fmt.Sprintf("%s/submissions/%d", ProblemURL(slug), id)
}

// confirmationURL carries the submitter's earlier place, since confirmation can add points and the change is shown anew.
func confirmationURL(o *model.Outcome) string {
	before := o.Before.Overall
	url := fmt.Sprintf("%s?rank=%d&points=%d", submissionPageURL(o.Problem, o.ID), before.Rank, before.Score)
	if o.Result.Pending != "" {
		url += "&pending=true"
	}
	if o.Result.Checking {
		url += "&was=" + string(o.Result.Verdict)
	}
	return url
}

func (w *Workbench) images() map[string]string { return ui.ImageAddresses(w.Problem, w.url()) }
