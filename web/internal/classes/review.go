package classes

import (
	"fmt"
	"slices"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates/classpage"
	"github.com/fore-judge/fore/web/templates/ui"
)

const submissionsPerPage = 20

func (a area) showReview(r request) error {
	id, err := handlerkit.ID(r.Context, "student")
	if err != nil {
		return err
	}
	row, err := a.row(r, id)
	if err != nil {
		return err
	}
	answers, err := a.Store.Answers(r.ctx, r.Assignment.ID, id)
	if err != nil {
		return err
	}
	shown := map[int64]string{}
	for _, g := range row.Grades {
		if try, ok := g.Shown(); ok && !g.Part.IsWritten() {
			sub, err := a.Store.Submission(r.ctx, try.ID)
			if err != nil {
				return err
			}
			shown[g.Part.ID] = sub.Code
		}
	}
	return a.render(r, classpage.Review(r.Scope, row, shown, answers))
}

func (a area) showHistory(r request) error {
	id, err := handlerkit.ID(r.Context, "student")
	if err != nil {
		return err
	}
	part, err := r.part()
	if err != nil {
		return err
	}
	return a.renderHistory(r, id, part)
}

func (a area) renderHistory(r request, studentID int64, part classroom.Part) error {
	row, err := a.row(r, studentID)
	if err != nil {
		return err
	}
	g := row.Grade(part)
	if !part.IsWritten() {
		return a.renderSubmissions(r, row, g)
	}
	answers, err := a.Store.Answers(r.ctx, r.Assignment.ID, studentID)
	if err != nil {
		return err
	}
	return a.render(r, classpage.AnswerHistory(r.Scope, row, g, answers))
}

// renderSubmissions goes by the grade's attempts, so it can show no code but that for an assigned problem.
func (a area) renderSubmissions(r request, row classroom.Row, g classroom.Grade) error {
	page, err := handlerkit.PageNumber(r.Context)
	if err != nil {
		return err
	}
	end := max(len(g.Tries)-(page-1)*submissionsPerPage, 0)
	start := max(end-submissionsPerPage, 0)
	var submissions []classpage.Submission
	for _, try := range slices.Backward(g.Tries[start:end]) {
		sub, err := a.Store.Submission(r.ctx, try.ID)
		if err != nil {
			return err
		}
		submissions = append(submissions, classpage.Submission{Submission: sub, Try: try})
	}
	address := func(page int) string { return fmt.Sprintf("%s?page=%d", r.HistoryURL(row.Student.ID, g.Part.ID), page) }
	return a.render(r, classpage.CodeHistory(r.Scope, row, g, submissions, ui.Pager{Page: page, HasNext: start > 0, URL: address}))
}

func (a area) extend(r request) error {
	id, err := handlerkit.ID(r.Context, "student")
	if err != nil {
		return err
	}
	until, err := readDeadline(r)
	if err == nil && !until.After(r.Assignment.Due) {
		err = fault.New(fault.Invalid, "An extension must end after the class's deadline.")
	}
	if err == nil {
		err = a.Store.SetExtension(r.ctx, r.Assignment, id, until)
	}
	return a.finish(r, err, a.showReview, r.StudentURL(id), "The extension is saved.")
}

func (a area) endExtension(r request) error {
	id, err := handlerkit.ID(r.Context, "student")
	if err == nil {
		err = a.Store.SetExtension(r.ctx, r.Assignment, id, time.Time{})
	}
	return a.leaveFor(r, err, r.StudentURL(id), "The extension is removed.")
}
