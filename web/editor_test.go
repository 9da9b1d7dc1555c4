package web_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/web"
)

// placeAtEnd asks about the end of some code.
func placeAtEnd(code, problem string) string {
	body, _ := json.Marshal(map[string]any{"code": code, "offset": len(code), "problem": problem})
	return string(body)
}

func TestTheEditorsQuestionsAreChecked(t *testing.T) {
	t.Parallel()
	guest := webtest.New(t).Guest()
	for _, route := range []string{"/complete", "/hover", "/signature"} {
		for _, c := range []struct {
			body   string
			status int
			says   string
		}{
			{`{"code": "", "offset": 0}`, 200, ""},
			{`{"offset": 0}`, 400, "code"},
			{`{"code": "é"}`, 400, "offset"},
			{`{"code": "é", "offset": -1}`, 400, "must be from 0 to 2"},
			{`{"code": "é", "offset": 3}`, 400, "must be from 0 to 2"},
			{`{"code": "é", "offset": 1}`, 400, "in the middle of a character"},
			{`{"code": "é", "offset": 0.5}`, 400, "a whole number"},
			{placeAtEnd("", "no-such"), 404, "no problem called"},
			{placeAtEnd(strings.Repeat("(", 300), ""), 400, "nested more than 250"},
			{placeAtEnd(strings.Repeat(" ", 64<<10+1), ""), 413, "64 KiB"},
		} {
			guest.API(http.MethodPost, route, c.body).Is(c.status).Says(c.says)
		}
	}
	guest.API(http.MethodPost, "/complete", placeAtEnd("// é\r\nfunc main() {\r\n\tfmt.Sprintl", "")).Says(`"from":27`, `"label":"Sprintln"`)
	guest.API(http.MethodPost, "/complete", placeAtEnd("// nothing", "")).Says(`"completions":[]`)
	guest.API(http.MethodPost, "/signature", placeAtEnd("var _ = time.Now(", "")).Says(`"parameters":[]`)
}

func TestTheEditorsQuestionsHaveALimitOfTheirOwn(t *testing.T) {
	t.Parallel()
	site := webtest.New(t, func(config *web.Config) { config.RunsPerMinute = 1 })
	typist, place := site.User("typist"), placeAtEnd("var _ = ma", "")
	for range 30 {
		typist.API(http.MethodPost, "/complete", place).Is(http.StatusOK)
	}
	typist.API(http.MethodPost, "/hover", place).Is(http.StatusTooManyRequests)
	site.Guest().API(http.MethodPost, "/complete", place).Is(http.StatusOK)
	typist.API(http.MethodPost, "/score", webtest.CodeJSON("1")).Is(http.StatusOK)
}

const blankWithSecrets = `
title: Secrets
difficulty: easy
statement: Fill it in.
forbid: [strings.ToUpper]
provided: |
  // shown is for solvers.
  func shown(word string) string { return word }
helpers: |
  // secretHelper has a secretComment.
  func secretHelper() secretType { return secretType{} }
  type secretType struct{ secretField string }
  func secretUse(word, secretLocal string) string { return __ }
driver: |
  func drive(word string) string {
    made := secretHelper()
    return __ + made.secretField
  }
tests:
  - {args: [a], want: a}
hidden:
  - {expr: 'func(word, secretTest string) string { return __ }("b", "")', want: b}
reference: func(secretAnswer string) string { return secretAnswer }(word)
`

func TestTheEditorTellsNothingHidden(t *testing.T) {
	t.Parallel()
	problem := must(kinds.Format().Parse("hush.yaml", []byte(blankWithSecrets)))(t)
	guest := webtest.New(t, func(config *web.Config) { config.Catalog = catalog.Of(problem) }).Guest()
	guest.API(http.MethodPost, "/complete", placeAtEnd("", "hush")).Says(`"label":"word"`, "shown is for solvers.").Lacks(`"drive"`)
	guest.API(http.MethodPost, "/complete", placeAtEnd("strings.ToU", "hush")).Says(`"ToUpperSpecial"`).Lacks(`"ToUpper"`)
	for _, code := range []string{"", "made", "made.", "secretHelper", "secretHelper(", "secretHelper().", "secretType{", "secretLocal"} {
		for _, route := range []string{"/complete", "/hover", "/signature"} {
			guest.API(http.MethodPost, route, placeAtEnd(code, "hush")).Is(http.StatusOK).Lacks("secret")
		}
	}
}
