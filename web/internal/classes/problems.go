package classes

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates/classpage"
)

func (a area) showProblems(r request) error {
	problems, err := a.Store.ClassProblems(r.ctx, r.Class.ID)
	if err != nil {
		return err
	}
	return a.render(r, classpage.Problems(r.Scope, problems))
}

func (a area) showNewProblem(r request) error {
	return a.render(r, classpage.EditProblem(r.Scope, classpage.ProblemDraft{YAML: proposal.Example}))
}

// storedProblem returns the class's problem that the address names.
func (a area) storedProblem(r request) (classpage.ProblemDraft, error) {
	name := handlerkit.Param(r.Context, "name")
	yaml, err := a.Store.PrivateProblemText(r.ctx, classroom.PrivateSlug(r.Class.ID, name))
	return classpage.ProblemDraft{Name: name, YAML: yaml, Stored: true}, err
}

func (a area) showProblem(r request) error {
	draft, err := a.storedProblem(r)
	if err != nil {
		return err
	}
	return a.render(r, classpage.EditProblem(r.Scope, draft))
}

func (a area) createProblem(r request) error {
	yaml, fileName, err := readYAML(r)
	if err != nil {
		return err
	}
	draft := classpage.ProblemDraft{Name: cmp.Or(strings.TrimSpace(r.FormValue("name")), fileName), YAML: yaml}
	if name, err := spec.Slug(draft.Name); err == nil {
		draft.Name = name
	}
	existing, err := a.Store.ClassProblems(r.ctx, r.Class.ID)
	if slices.ContainsFunc(existing, func(p classroom.PrivateProblem) bool { return classroom.PrivateName(p.Slug) == draft.Name }) {
		err = fault.New(fault.Conflict, "This class already has a problem of that name. Choose another, or edit that one.")
	}
	if err != nil {
		return a.finish(r, err, a.showDraft(draft), "", "")
	}
	return a.saveProblem(r, draft)
}

func (a area) updateProblem(r request) error {
	draft, err := a.storedProblem(r)
	if err == nil {
		draft.YAML, _, err = readYAML(r)
	}
	if err != nil {
		return err
	}
	return a.saveProblem(r, draft)
}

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

func (a area) saveProblem(r request, draft classpage.ProblemDraft) error {
	err := a.Take(r.Context, a.Limits.Post)
	if err == nil {
		draft.Findings, err = a.Proposals.SavePrivate(r.ctx, handlerkit.User(r.Context), r.Class.ID, draft.Name, draft.YAML)
	}
	if err == nil && len(draft.Findings) > 0 {
		draft.Stored, draft.JustSaved = true, true
		return a.showDraft(draft)(r)
	}
	return a.finish(r, err, a.showDraft(draft), r.ClassURL("/problems"), "The problem passed its check and is saved.")
}

func (a area) showDraft(draft classpage.ProblemDraft) handler {
	return func(r request) error { return a.render(r, classpage.EditProblem(r.Scope, draft)) }
}

func (a area) deleteProblem(r request) error {
	err := a.Store.DeletePrivateProblem(r.ctx, r.Class.ID, classroom.PrivateSlug(r.Class.ID, handlerkit.Param(r.Context, "name")))
	return a.finish(r, err, a.showProblem, r.ClassURL("/problems"), "The problem is deleted.")
}
