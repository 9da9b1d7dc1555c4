package classes_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/web"
)

func TestTypedArgumentsAreNotAnsweredForClassWork(t *testing.T) {
	public, err := kinds.Format().Parse(webtest.Slug+".yaml", []byte(secretYAML))
	if err != nil {
		t.Fatal(err)
	}
	s := newSchool(t, func(config *web.Config) { config.Catalog = catalog.Of(public) })
	expect := func(when, slug, want string) {
		t.Helper()
		body := webtest.JSON(apiv1.Run{Code: new(webtest.Solution), Args: "CountSixes([]int{6, 6, 6})"})
		test := webtest.Decode[model.Result](s.ann.API(http.MethodPost, "/problems/"+slug+"/run", body).Is(http.StatusOK)).OwnTests[0]
		if test.Got != "3" || test.Want != want || test.Unjudged != (want == "") {
			t.Errorf("%s, the test is %+v", when, test)
		}
	}
	expect("before it is assigned", webtest.Slug, "3")
	s.upload("quiz.yaml", secretYAML)
	s.assign(webtest.Slug, s.privateSlug())
	expect("while it is assigned", webtest.Slug, "")
	s.ann.Get("/problems/" + webtest.Slug).Says("follow it with ==")
	s.Advance(48 * time.Hour)
	expect("once the assignment has closed", webtest.Slug, "3")
	expect("for a private problem", s.privateSlug(), "")
}
