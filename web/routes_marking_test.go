package web_test

import (
	"strconv"
	"testing"

	"github.com/fore-judge/fore/internal/model/classroom"
)

const (
	overridePath = assignmentPath + "/students/{student}/parts/{part}/override"
	// codePath is that of the rival's solution, which the non-solver must not reach though they are classmates.
	codePath = assignmentPath + "/parts/{part}/submissions/{solution}"
)

var markingRows = []row{
	{"GET /classes/{class}/log", "", forStaff(200)},
	{"GET /classes/{class}/students/{student}/log", "", forStaff(200)},
	{"GET " + assignmentPath + "/log", "", forStaff(200)},
	{"POST " + assignmentPath + "/hold", "", forTeacher(303)},
	{"POST " + assignmentPath + "/release", "", forTeacher(303)},
	{"POST " + overridePath, "points=0&reason=Ill", forStaff(303)},
	{"POST " + overridePath + "/delete", "", forStaff(303)},
	{"GET " + codePath, "", statuses{logIn, 404, 200, 404, 200, 200}},
	{"POST " + codePath + "/comments", "line=1&comment=Why", forStaff(303)},
	{"POST " + codePath + "/comments/{line-comment}", "comment=Why", forStaff(303)},
	{"POST " + codePath + "/comments/{line-comment}/delete", "", forStaff(303)},

	// The staff reach only their students' code, and only through its own part.
	{"GET " + assignmentPath + "/parts/{part}/submissions/{own-solution}", "", statuses{logIn, 404, 404, 404, 404, 404}},
	{"GET " + assignmentPath + "/parts/{question}/submissions/{solution}", "", statuses{logIn, 404, 404, 404, 404, 404}},
}

func furnishMarking(t *testing.T, w *world) {
	id := func(name string) int64 { return must(strconv.ParseInt(w.names[name], 10, 64))(t) }
	ctx, db := t.Context(), w.Store.ActingAs(w.assistant.ID)
	must(0, db.ReviseOverride(ctx, id("assignment"), id("part"), w.rival.ID, func(classroom.Grade) (*classroom.Override, error) {
		return &classroom.Override{Reason: spoiler + markup}, nil
	}))(t)
	must(0, db.AddLineComment(ctx, classroom.LineComment{PartID: id("part"), SubmissionID: id("solution"), Line: 1, Text: spoiler + markup}))(t)
	w.name("line-comment", must(db.LineComments(ctx, id("part"), id("solution")))(t)[0].ID)
}
