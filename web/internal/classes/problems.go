package classes

import (
	"errors"
	"io"
	"net/http"

	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates/classpage"
)

// finishProblem answers an attempt to save. It stays on the form if the check has anything to say.
func (a area) finishProblem(r request, draft classpage.ProblemDraft, cause error) (err error) {
	show := func(r request) error { return a.showDraft(r, draft) }
	advised, stale := cause == nil && len(draft.Findings) > 0, errors.Is(cause, classes.ErrStaleProblem)
	if advised || stale {
		// The page goes on from what is stored now: what it has just saved, or what it shows beside its own text.
		name := draft.Name
		if stale {
			name = draft.Saved.Name
		}
		if draft.Saved, err = r.class.Problem(r.ctx, name); err != nil {
			return err
		}
		draft.Revision, draft.JustSaved, draft.Stale = draft.Saved.Revision, advised, stale
	}
	if advised {
		return show(r)
	}
	return a.finish(r, cause, show, r.ClassURL("/problems"), "The problem passed its check and is saved.")
}

func (a area) showDraft(r request, draft classpage.ProblemDraft) (err error) {
	if draft.Stored = draft.Saved.Name != ""; draft.Stored {
		if draft.Files, err = r.class.ProblemFiles(r.ctx, draft.Saved.Name); err != nil {
			return err
		}
	}
	return a.render(r, classpage.EditProblem(r.Scope, draft))
}

func (a area) showProblems(r request) error {
	if err := r.findRejudging(); err != nil {
		return err
	}
	problems, err := r.class.Problems(r.ctx)
	if err != nil {
		return err
	}
	latest, _, err := r.class.Upload("")
	if err != nil {
		return err
	}
	return a.render(r, classpage.ProblemsWithUpload(r.Scope, problems, latest))
}

func (a area) showNewProblem(r request) error {
	return a.render(r, classpage.EditProblem(r.Scope, classpage.ProblemDraft{YAML: proposal.Example}))
}

func (a area) showProblem(r request) error {
	name := handlerkit.Param(r.Context, "name")
	stored, err := r.class.Problem(r.ctx, name)
	if err != nil {
		return err
	}
	if stored.Name != name {
		return r.Redirect(http.StatusMovedPermanently, r.PrivateProblemURL(stored.Name))
	}
	return a.showDraft(r, classpage.ProblemDraft{Name: name, YAML: stored.YAML, Revision: stored.Revision, Saved: stored})
}

func (a area) createProblem(r request) error {
	source, err := a.ReadProblemForm(r.Context)
	draft := classpage.ProblemDraft{Name: classes.ProblemName(r.FormValue("name"), source.FileName), YAML: source.YAML, FromZip: len(source.Files) > 0}
	if err != nil {
		return a.finishProblem(r, draft, err)
	}
	name := draft.Name
	if name == "" {
		name = classes.NameFromTitle(source.YAML)
	}
	if draft.Findings, err = r.class.CreateProblem(r.ctx, name, source, a.throttle(r)); err == nil {
		draft.Name = name
	}
	return a.finishProblem(r, draft, err)
}

func (a area) updateProblem(r request) error {
	stored, err := r.class.Problem(r.ctx, handlerkit.Param(r.Context, "name"))
	if err != nil {
		return err
	}
	source, err := a.ReadProblemForm(r.Context)
	edit := classes.ProblemEdit{Name: classes.ProblemName(r.FormValue("rename"), stored.Name), Revision: r.FormValue("revision"), Bundle: source}
	draft := classpage.ProblemDraft{Name: edit.Name, YAML: source.YAML, Revision: edit.Revision, Saved: stored, FromZip: len(source.Files) > 0}
	if err == nil {
		draft.Findings, err = r.class.UpdateProblem(r.ctx, stored.Name, edit, a.throttle(r))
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
