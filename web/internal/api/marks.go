package api

import (
	"net/http"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

func answers(r classRequest) error {
	found, paging, err := fetch(r.Context, func(page model.Page) (model.List[classroom.AnswerVersion], error) {
		return r.assignment.VisibleAnswers(r.ctx, page)
	})
	if err != nil {
		return err
	}
	return r.JSON(http.StatusOK, apiv1.Answers{Answers: each(found, toAnswer), Paging: paging})
}

func toAnswer(a classroom.AnswerVersion) apiv1.Answer {
	answer := apiv1.Answer{ID: a.ID, Part: a.PartID, Student: a.StudentID, Text: a.Text, ReceivedAt: a.ReceivedAt, Feedback: a.Feedback}
	if a.Marked {
		answer.Mark = &a.Mark
	}
	return answer
}

func handIn(r classRequest) error {
	sent, err := handlerkit.ReadJSON[apiv1.AnswerText](r.Context)
	if err != nil {
		return err
	}
	return done(r.Context, r.assignment.HandIn(r.ctx, r.ids["part"], sent.Text, r.throttle))
}

func mark(r classRequest) error {
	sent, err := handlerkit.ReadJSON[apiv1.Mark](r.Context)
	if err != nil {
		return err
	} else if !sent.Mark.Sent && sent.Feedback == nil {
		return handlerkit.Missing("mark")
	}
	answer, err := r.assignment.Mark(r.ctx, r.ids["answer"], classes.MarkForm{
		Mark: pointsText(sent.Mark.Value, ""), Feedback: given(sent.Feedback, ""), KeepMark: !sent.Mark.Sent, KeepFeedback: sent.Feedback == nil,
	})
	if err != nil {
		return err
	}
	return r.JSON(http.StatusOK, toAnswer(answer))
}

func override(r classRequest) error {
	sent, err := handlerkit.ReadJSON[apiv1.Override](r.Context)
	if err != nil {
		return err
	}
	form := classes.OverrideForm{Points: pointsText(sent.Points, ""), Reason: sent.Reason}
	return done(r.Context, r.assignment.Override(r.ctx, r.ids["student"], r.ids["part"], form))
}

func removeOverride(r classRequest) error {
	return done(r.Context, r.assignment.RemoveOverride(r.ctx, r.ids["student"], r.ids["part"], ""))
}

func extend(r classRequest) error {
	sent, err := handlerkit.ReadJSON[apiv1.Deadline](r.Context)
	if err != nil {
		return err
	} else if sent.Due == nil {
		return handlerkit.Missing("due")
	}
	return done(r.Context, r.assignment.Extend(r.ctx, r.ids["student"], deadlineForm(sent, r.assignment.Info.Due)))
}

func endExtension(r classRequest) error {
	return done(r.Context, r.assignment.EndExtension(r.ctx, r.ids["student"]))
}

func holdMarks(r classRequest) error {
	return r.assignmentNow(http.StatusOK, r.assignment.HoldMarks(r.ctx))
}

func releaseMarks(r classRequest) error {
	return r.assignmentNow(http.StatusOK, r.assignment.ReleaseMarks(r.ctx))
}
