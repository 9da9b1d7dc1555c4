package classes

import (
	"io"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates/classpage"
)

// readYAML returns the uploaded file and its name, or else the pasted text.
func readYAML(r request) (yaml, fileName string, err error) {
	form := r.Request().MultipartForm
	if form == nil || len(form.File["file"]) == 0 {
		return r.FormValue("yaml"), "", nil
	}
	upload := form.File["file"][0]
	file, err := upload.Open()
	if err != nil {
		return "", "", err
	}
	defer file.Close()
	data, err := io.ReadAll(file)    // the whole request is bounded
	yaml, _ = plaintext.Decode(data) // The check reports what is not text, with its line.
	return yaml, upload.Filename, err
}

// finishProblem answers an attempt to save. It stays on the form if the check has anything to say.
func (a area) finishProblem(r request, draft classpage.ProblemDraft, err error) error {
	show := func(r request) error { return a.render(r, classpage.EditProblem(r.Scope, draft)) }
	if err == nil && len(draft.Findings) > 0 {
		draft.Stored, draft.JustSaved = true, true
		return show(r)
	}
	return a.finish(r, err, show, r.ClassURL("/problems"), "The problem passed its check and is saved.")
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
	return a.render(r, classpage.EditProblem(r.Scope, classpage.ProblemDraft{Name: name, YAML: yaml, Stored: true}))
}

func (a area) createProblem(r request) error {
	yaml, fileName, err := readYAML(r)
	if err != nil {
		return err
	}
	draft := classpage.ProblemDraft{Name: classes.ProblemName(r.FormValue("name"), fileName), YAML: yaml}
	draft.Findings, err = r.class.CreateProblem(r.ctx, draft.Name, yaml, a.throttle(r))
	return a.finishProblem(r, draft, err)
}

func (a area) updateProblem(r request) error {
	yaml, _, err := readYAML(r)
	if err != nil {
		return err
	}
	draft := classpage.ProblemDraft{Name: handlerkit.Param(r.Context, "name"), YAML: yaml, Stored: true}
	draft.Findings, err = r.class.UpdateProblem(r.ctx, draft.Name, yaml, a.throttle(r))
	return a.finishProblem(r, draft, err)
}

func (a area) deleteProblem(r request) error {
	err := r.class.DeleteProblem(r.ctx, handlerkit.Param(r.Context, "name"))
	return a.finish(r, err, a.showProblem, r.ClassURL("/problems"), "The problem is deleted.")
}
