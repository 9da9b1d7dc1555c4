package api

import (
	"io"
	"net/http"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

func classGrades(r classRequest) error {
	totals, err := r.class.Totals(r.ctx)
	if err != nil {
		return err
	}
	return r.JSON(http.StatusOK, apiv1.ClassGrades{
		Assignments: each(totals.Assignments, func(a classroom.Assignment) apiv1.ClassAssignment { return toClassAssignment(a, totals.Titles) }),
		Students: each(totals.Students, func(s classes.StudentTotals) apiv1.StudentTotals {
			return apiv1.StudentTotals{Student: toStudent(s.Student), Totals: s.Points, Total: s.Total}
		}),
	})
}

func grades(r classRequest) error {
	rows, err := r.assignment.VisibleRows(r.ctx)
	if err != nil {
		return err
	}
	return r.JSON(http.StatusOK, apiv1.Grades{MarksHeld: r.assignment.Info.MarksHeld(), Students: each(rows, func(row classroom.Row) apiv1.StudentGrades {
		return apiv1.StudentGrades{Student: toStudent(row.Student), Due: row.Terms.Due, Total: row.Total(), Parts: each(row.Grades, toPartGrade)}
	})})
}

func toStudent(s classroom.Student) apiv1.Student {
	return apiv1.Student{ID: s.ID, Name: s.Name, RealName: s.Identity.Name, Number: s.Identity.Number, Address: s.Identity.Address}
}

func toPartGrade(g classroom.Grade) apiv1.PartGrade {
	unmarked := len(g.ToMark()) > 0
	grade := apiv1.PartGrade{
		Part: g.Part.ID, Done: g.IsDone(), Late: g.IsLate(), Attempts: len(g.Tries), Pending: unmarked || g.Judging() || g.Rejudging() > 0,
	}
	if g.HasPoints() || !unmarked {
		grade.Points = &g.Points
	}
	if g.Counted() {
		grade.Counts = g.Best.ID
	}
	if o := g.Override; o != nil {
		grade.Override = &apiv1.Override{Points: new(float64(o.Points) / float64(classroom.Point)), Reason: o.Reason}
	}
	return grade
}

func classCSV(r classRequest) error { return r.sendCSV(r.class.CSV(r.ctx)) }

func assignmentCSV(r classRequest) error { return r.sendCSV(r.assignment.CSV(r.ctx)) }

func (r classRequest) sendCSV(file []byte, err error) error {
	if err != nil {
		return err
	}
	return r.Blob(http.StatusOK, apiv1.CSVType, file)
}

func submissionsZip(r classRequest) error {
	return handlerkit.StreamZip(r.Context, r.assignment.DownloadName(), func(w io.Writer) error { return r.assignment.WriteSubmissions(r.ctx, w) })
}
