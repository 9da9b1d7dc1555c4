package classes_test

import (
	"archive/zip"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestAMarkForAStudentWhoHasLeftIsGivenBack(t *testing.T) {
	l := newLab(t, newSchool(t))
	anns, bens := l.handIn(l.ann, "Because."), l.handIn(l.ben, "Why not?")
	location(l.ann.Post(l.class + "/leave"))
	for button, mark := range map[string]string{anns: "6", bens: "7"} {
		l.assistant.Post(button, "whole_class", "yes",
			"answer_id", path.Base(anns), "mark", "3.5", "feedback", "Say more.", "shown", "",
			"answer_id", path.Base(bens), "mark", mark, "feedback", "", "shown", "",
		).Is(http.StatusConflict).Says("has left the class", "Mark: 3.5", "Say more.", "Your other changes are saved.")
		l.wantTotal(l.ben, mark)
	}
}

func TestAnArchivedAssignmentAsksNothingOfAStudent(t *testing.T) {
	l := newLab(t, newSchool(t))
	l.handIn(l.ann, "Because.")
	location(l.teacher.Post(l.class + "/archive"))
	reads(t, l.ann.Get(l.path), "This class is archived", "Time left Closed", "Because. Handed in").Lacks("Hand in", "until the deadline")
	reads(t, l.teacher.Get(studentPath(l.path, l.ann)), "Time left Closed")
	location(l.teacher.Post(l.class + "/restore"))
	l.ann.Get(l.path).Says("Hand in").Lacks("archived", "Closed")
}

func TestADownloadSaysThatAnAttemptIsOverridden(t *testing.T) {
	l := newLab(t, newSchool(t))
	location(l.teacher.Post(l.handIn(l.ann, "Because."), "mark", "9"))
	location(l.teacher.Post(l.cell(l.ann, 1)+"/override", "points", "2", "reason", "Copied"))
	body := l.teacher.Get(l.path + "/submissions.zip").Is(http.StatusOK).Body
	packed, err := zip.NewReader(strings.NewReader(body), int64(len(body)))
	webtest.Want(t, "opening the zip", err, "")
	index, err := fs.ReadFile(packed, "index.csv")
	webtest.Want(t, "reading its index", err, "")
	wantCount(t, string(index), "ann/02-written/001-overridden.txt", 1)
	wantCount(t, string(index), ",marked 9,overridden,2,10\r\n", 1)
}
