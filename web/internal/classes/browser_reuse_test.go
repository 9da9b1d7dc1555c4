package classes_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestBrowserFillsAClassAndCopiesIt(t *testing.T) {
	s := newSchool(t)
	b := browsertest.Open(t, s.URL)
	b.SetCookies(s.teacher.Cookies())
	b.SetZone("America/Sao_Paulo")
	b.Visit(s.class + "/assignments/new")
	b.WaitUntil(`document.querySelector("#zone").value === "America/Sao_Paulo"`)

	b.Visit(s.class + "/problems")
	b.Follow("Upload many")
	b.Audit("upload")
	files := map[string]string{"quiz.yaml": secretYAML, "slip.yaml": strings.Replace(secretYAML, "title:", "titel:", 1), "_track.yaml": "title: T"}
	browsertest.Eval[bool](b, fmt.Sprintf(`(() => {
		const chosen = new DataTransfer();
		for (const [name, text] of Object.entries(%s)) chosen.items.add(new File([text], name));
		document.querySelector("#file").files = chosen.files;
		return true;
	})()`, webtest.JSON(files)))
	b.Follow("Upload and check")
	b.See("1 added · 1 not saved · 1 skipped", "Upload more")
	b.Audit("upload-results")

	assignment := s.assign(webtest.Slug, "Why?")
	for student, code := range map[*webtest.Client]string{s.ann: "return 0", s.ben: "return len(d) - len(d)"} {
		student.API(http.MethodPost, "/problems/"+webtest.Slug+"/submit", webtest.CodeJSON("func CountSixes(d []int) int { "+code+" }"))
	}
	s.ann.API(http.MethodPost, "/problems/"+webtest.Slug+"/submit", webtest.CodeJSON("func CountSixes(d []int) int {}"))
	b.Visit(assignment + "/failures")
	b.See("2 of the 2 students who tried it")
	b.Press("An example, and who met it")
	b.Audit("failures")
	b.Follow("Copy")
	b.Audit("copy-assignment")

	b.Visit(s.class + "/settings")
	b.Follow("Copy for another term")
	b.Choose("#date", "2031-09-01")
	b.Follow("Show the new dates")
	b.See("Mon 1 Sep 2031")
	b.Audit("copy-class")
	b.Fill("#name", "Autumn")
	b.Follow("Copy the class")
	b.See("This is the copy", "Mon 1 Sep 2031")
}
