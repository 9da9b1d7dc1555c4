package api

import (
	"bufio"
	"io"
	"net/http"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/archive"
	"github.com/fore-judge/fore/internal/problem/bundle"
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

func classProblems(r classRequest) error {
	all, err := r.class.DigestedProblems(r.ctx)
	if err != nil {
		return err
	}
	return r.JSON(http.StatusOK, apiv1.ClassProblems{Problems: each(all, func(p classes.DigestedProblem) apiv1.ClassProblem {
		return apiv1.ClassProblem{
			Name: classroom.PrivateName(p.Slug), Slug: p.Slug, Title: p.Title, SavedAt: p.SavedAt, Assigned: p.Assigned, Revision: p.Revision, Digest: p.Digest,
		}
	})})
}

func classProblem(r classRequest) error {
	p, err := r.class.Problem(r.ctx, handlerkit.Param(r.Context, "name"))
	if err != nil {
		return err
	}
	files, err := r.class.ProblemFiles(r.ctx, p.Name)
	if err != nil {
		return err
	}
	return r.JSON(http.StatusOK, apiv1.ClassProblemSource{Name: p.Name, Revision: p.Revision, YAML: p.YAML, Files: orEmpty(files)})
}

func classProblemZip(r classRequest) error {
	name := handlerkit.Param(r.Context, "name")
	return handlerkit.SendZip(r.Context, name, func(w io.Writer) error { return r.class.WriteProblemZip(r.ctx, w, name) })
}

func deleteClassProblem(r classRequest) error {
	return done(r.Context, r.class.DeleteProblem(r.ctx, handlerkit.Param(r.Context, "name")))
}

func (h handlers) putClassProblem(r classRequest) error {
	dryRun, err := handlerkit.Choice(r.Context, "dry_run", "false", "true")
	if err != nil {
		return err
	}
	put := classes.ProblemPut{Formerly: r.QueryParam("formerly"), DryRun: dryRun == "true"}
	put.Name, put.Revision = classes.ProblemName(handlerkit.Param(r.Context, "name"), ""), r.QueryParam("revision")
	if put.Bundle, err = h.readProblemBody(r); err != nil {
		return err
	}
	result, err := r.class.PutProblem(r.ctx, put, r.throttle)
	findings := each(result.Findings, toFinding)
	if err != nil {
		refusal := h.Refuse(r.Context, err)
		return r.JSON(refusal.Status, apiv1.RefusedProblem{Failure: apiv1.Failure{Error: refusal.Error}, Findings: findings})
	}
	status := http.StatusOK
	if result.Change == classroom.ProblemCreated && !put.DryRun {
		status = http.StatusCreated
	}
	return r.JSON(status, apiv1.SavedProblem{
		Name: put.Name, Slug: classroom.PrivateSlug(r.class.Info.ID, put.Name), Change: result.Change, Rejudges: result.Rejudges, Findings: findings,
	})
}

// readProblemBody takes a zip or JSON, going by the first bytes as readDraft does.
func (h handlers) readProblemBody(r classRequest) (bundle.Bundle, error) {
	body := bufio.NewReader(r.Request().Body)
	if start, _ := body.Peek(4); archive.IsZip("", start) { // An error comes again when the rest is read.
		return h.ReadProblem(r.Context, "", body)
	}
	sent, err := handlerkit.DecodeJSON[apiv1.ProblemText](body)
	if err != nil {
		return bundle.Bundle{}, err
	} else if sent.YAML == nil {
		return bundle.Bundle{}, handlerkit.Missing("yaml")
	}
	return bundle.Bundle{YAML: *sent.YAML}, nil
}

func toFinding(f model.Finding) apiv1.Finding {
	return apiv1.Finding{Line: f.Line, Key: f.Key, Message: f.Message, Blocking: f.Blocking}
}
