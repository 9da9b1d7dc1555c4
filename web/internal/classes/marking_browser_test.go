package classes_test

import (
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestBrowserMarkingCodeWithoutScripts(t *testing.T) {
	l := newLab(t, newSchool(t))
	b := browsertest.Open(t, l.URL)
	b.DisableScripts()
	visitAs := func(who *webtest.Client, path string) {
		b.SetCookies(who.Cookies())
		b.Visit(path)
	}
	visitAs(l.teacher, l.path+"/edit")
	b.Click(".class-parts summary")
	b.Click(".class-parts [type=checkbox]")
	b.Audit("marking-part")
	b.Follow("Save")
	b.Follow("Marking")
	b.Follow("Hold marks back")

	location(l.teacher.Post(l.handIn(l.ann, "It is a distance."), "mark", "7", "feedback", "From where?"))
	location(l.teacher.Post(l.handIn(l.ann, "It is never negative."), "mark", "5"))
	l.Advance(2 * time.Hour)
	visitAs(l.ann, "/problems/"+l.slug)
	b.Fill("textarea[name=code]", neverNegates)
	b.Follow("Submit")
	b.See("This submission earns 2")

	visitAs(l.assistant, l.cell(l.ann, 0))
	b.Fill("#points", "6")
	b.Fill("#reason", "Only the sign is missing.")
	b.Follow("Save override")
	b.Audit("marking-override")
	b.Follow("Comment on its lines")
	b.Follow("3")
	b.Fill("#comment", "What if n is negative?")
	b.Follow("Add comment")
	b.SeeIn("#line-3", "What if n is negative?")
	b.Audit("marking-comments")

	visitAs(l.teacher, l.path+"/answers")
	b.Audit("marking-held")
	b.Follow("Release marks")
	b.Follow("Release them")
	b.Follow("Log")
	b.Audit("marking-log")
	b.Visit(studentPath(l.path, l.ann))
	b.Audit("marking-review")

	visitAs(l.ann, l.path)
	b.See("13 / 20", "Only the sign is missing.")
	b.Audit("marking-student")
}
