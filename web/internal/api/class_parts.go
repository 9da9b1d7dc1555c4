package api

import (
	"net/http"
	"strconv"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

func addPart(r classRequest) error {
	switch sent, err := handlerkit.ReadJSON[apiv1.PartChange](r.Context); {
	case err != nil:
		return err
	case (sent.Problem == nil) == (sent.Question == nil):
		return fault.New(fault.Invalid, `The body needs either a "problem" or a "question" field.`)
	case sent.Points == nil:
		return handlerkit.Missing("points")
	case sent.Problem != nil:
		return r.assignmentNow(http.StatusCreated, r.assignment.AddProblem(r.ctx, *sent.Problem, partForm(sent, classroom.Part{})))
	default:
		return r.assignmentNow(http.StatusCreated, r.assignment.AddQuestion(r.ctx, partForm(sent, classroom.Part{})))
	}
}

func updatePart(r classRequest) error {
	stored, found := r.assignment.Info.Part(r.ids["part"])
	switch sent, err := handlerkit.ReadJSON[apiv1.PartChange](r.Context); {
	case !found:
		return model.ErrNotFound
	case err != nil:
		return err
	case given(sent.Problem, stored.Problem) != stored.Problem || !stored.IsWritten() && given(sent.Question, "") != "":
		return fault.New(fault.Invalid, "A part cannot become another problem or a question. Add a new one, and delete this.")
	default:
		form := partForm(sent, stored)
		form.Shown = classes.PartFingerprint(stored)
		return r.assignmentNow(http.StatusOK, r.assignment.UpdatePart(r.ctx, stored.ID, form))
	}
}

func partForm(sent apiv1.PartChange, stored classroom.Part) classes.PartForm {
	return classes.PartForm{
		Question: given(sent.Question, stored.Question), Points: pointsText(sent.Points, stored.Points.String()),
		PartialCredit: given(sent.PartialCredit, stored.PartialCredit), VisibleShare: strconv.Itoa(given(sent.VisibleShare, stored.VisibleShare)),
	}
}

// pointsText writes a number as it would be typed, for the service to check.
func pointsText(sent *float64, fallback string) string {
	if sent == nil {
		return fallback
	}
	return strconv.FormatFloat(*sent, 'f', -1, 64)
}

func deletePart(r classRequest) error {
	return done(r.Context, r.assignment.DeletePart(r.ctx, r.ids["part"]))
}
