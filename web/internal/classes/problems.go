package classes

import (
	"io"

	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates/classpage"
)

// finishProblem answers an attempt to save. It stays on the form if the check has anything to say.
func (a area) finishProblem(r request, draft classpage.ProblemDraft, err error) error {
	show := func(r request) error { return a.showDraft(r, draft) }
	if err == nil && len(draft.Findings) > 0 {
		draft.Stored, draft.JustSaved = true, true
		return show(r)
	}
	return a.finish(r, err, show, r.ClassURL("/problems"), "The problem passed its check and is saved.")
}

func (a area) showDraft(r request, draft classpage.ProblemDraft) (err error) {
	if draft.Stored {
		if draft.Files, err = r.class.ProblemFiles(r.ctx, draft.Name); err != nil {
			return err
		}
	}
	return a.render(r, classpage.EditProblem(r.Scope, draft))
}

func (a area) showProblems(r request) error {
	problems, err := r.class.Problems(r.ctx)
	if err != nil {
		return err
	}
	return a.render(r, classpage.Problems(r.Scope, problems))
}

func (a area) showNewProblem(r request) error {
	return a.render(r, classpage.EditProblem(r.Scope, classpage.ProblemDraft{YAML: proposal.Example}))
}

func (a area) showProblem(r request) error {
	name := handlerkit.Param(r.Context, "name")
	yaml, err := r.class.ProblemText(r.ctx, name)
	if err != nil {
		return err
	}
	return a.showDraft(r, classpage.ProblemDraft{Name: name, YAML: yaml, Stored: true})
}

func (a area) createProblem(r request) error {
	source, err := a.ReadProblemForm(r.Context)
	draft := classpage.ProblemDraft{Name: classes.ProblemName(r.FormValue("name"), source.FileName), YAML: source.YAML, FromZip: len(source.Files) > 0}
	if err == nil {
		draft.Findings, err = r.class.CreateProblem(r.ctx, draft.Name, source, a.throttle(r))
	}
	return a.finishProblem(r, draft, err)
}

func (a area) updateProblem(r request) error {
	source, err := a.ReadProblemForm(r.Context)
	draft := classpage.ProblemDraft{Name: handlerkit.Param(r.Context, "name"), YAML: source.YAML, Stored: true, FromZip: len(source.Files) > 0}
	if err == nil {
		draft.Findings, err = r.class.UpdateProblem(r.ctx, draft.Name, source, a.throttle(r))
	}
	return a.finishProblem(r, draft, err)
}

func (a area) sendProblemFile(r request) error {
	file, err := r.class.ProblemFile(r.ctx, handlerkit.Param(r.Context, "name"), r.QueryParam("name"))
	if err != nil {
		return err
	}
	return handlerkit.SendFile(r.Context, file)
}

func (a area) sendProblemZip(r request) error {
	name := handlerkit.Param(r.Context, "name")
	return handlerkit.SendZip(r.Context, name, func(w io.Writer) error { return r.class.WriteProblemZip(r.ctx, w, name) })
}

func (a area) deleteProblem(r request) error {
	err := r.class.DeleteProblem(r.ctx, handlerkit.Param(r.Context, "name"))
	return a.finish(r, err, a.showProblem, r.ClassURL("/problems"), "The problem is deleted.")
}
