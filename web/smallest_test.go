package web_test

import (
	"context"
	"io/fs"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/problems"
	"github.com/fore-judge/fore/web"
)

const (
	mergePage = "/problems/zip-the-queues"
	// mergeOfSix drops all but the first six items.
	mergeOfSix = `func Merge(a, b []int) (merged []int) {
	for len(a) > 0 && len(b) > 0 {
		if b[0] < a[0] {
			a, b = b, a
		}
		merged, a = append(merged, a[0]), a[1:]
	}
	merged = append(append(merged, a...), b...)
	return merged[:min(len(merged), 6)]
}`
	sevenZeros = "Merge([]int{0, 0, 0, 0, 0, 0, 0}, []int{})"
	ownBox     = "textarea[name=args]"
)

// searcher counts the searches for a smaller case. Each waits for release, and has time for a loaded machine.
type searcher struct {
	queue.Runner
	searches atomic.Int32
	release  chan struct{}
}

func (s *searcher) Grade(ctx context.Context, request grade.Request) (model.Report, error) {
	if request.Mode == grade.Shrink {
		s.searches.Add(1)
		select {
		case <-s.release:
		case <-ctx.Done():
		}
		request.Budget = time.Minute
	}
	return s.Runner.Grade(ctx, request)
}

func mergeSite(t *testing.T) (*webtest.Site, *searcher) {
	t.Parallel()
	path := must(fs.Glob(problems.FS, "*/zip-the-queues.yaml"))(t)[0]
	problem := must(kinds.Format().Parse(path, must(fs.ReadFile(problems.FS, path))(t)))(t)
	s := &searcher{release: make(chan struct{})}
	return webtest.NewWithRunner(t, func(local queue.Runner) queue.Runner { s.Runner = local; return s },
		func(config *web.Config) { config.Catalog = catalog.Of(problem) }), s
}

func TestASubmissionIsShrunkOnceAndKeepsItsVerdict(t *testing.T) {
	site, searcher := mergeSite(t)
	close(searcher.release)
	ada, api := site.User("ada"), loadContract(t, site)
	submitted := ada.API(http.MethodPost, mergePage+"/submit", webtest.CodeJSON(mergeOfSix))
	first, path := webtest.Decode[model.Result](submitted), strings.TrimPrefix(submitted.Header.Get("Location"), apiv1.Prefix)
	if !first.Shrinkable() || searcher.searches.Load() > 0 {
		t.Fatalf("after %d searches the first result is %+v", searcher.searches.Load(), first)
	}
	site.User("ben").API(http.MethodPost, path+"/shrink", "").Is(http.StatusNotFound)
	ada.Get(mergePage).Says("Find a smaller input")
	ada.Post(mergePage, "action", "shrink", "code", "// edited").Is(http.StatusBadRequest).Says("has not been submitted", "// edited")
	ada.Post(mergePage, "action", "shrink", "code", mergeOfSix).Is(http.StatusOK).Says("smallest failing input", "Wrong answer")

	answer := ada.API(http.MethodPost, path+"/shrink", "").Is(http.StatusOK)
	api.check(t, answer)
	smallest := webtest.Decode[model.Result](answer).Tests[2]
	if smallest.Call != sevenZeros || smallest.ShrunkFrom != first.Tests[2].Call || searcher.searches.Load() != 1 {
		t.Errorf("after %d searches the case is %+v", searcher.searches.Load(), smallest)
	}
	if stored := webtest.Decode[apiv1.Submission](ada.API(http.MethodGet, path, "")).Result; stored.Tests[2].Call != first.Tests[2].Call {
		t.Errorf("the stored result became %+v", stored)
	}

	run := func(args string) webtest.Response {
		return site.Guest().API(http.MethodPost, mergePage+"/run", webtest.JSON(apiv1.Run{Code: new(mergeOfSix), Args: args}))
	}
	answer = run(smallest.Args).Is(http.StatusOK)
	api.check(t, answer)
	if result := webtest.Decode[model.Result](answer); result.Verdict != model.Accepted || result.OwnTests[0].Passed || result.OwnTests[0].Want != smallest.Want {
		t.Errorf("the kept case gives %+v", result)
	}
	run("\nMerge(nil, 7)").Is(http.StatusBadRequest).Says("line 2, column 12: cannot use 7 as []int")
	run(strings.Repeat("nil, nil\n", model.MaxOwnTests+1)).Is(http.StatusRequestEntityTooLarge)

	stamp := ada.Get(mergePage).Find(`name="args_draft" value="([^"]*)"`)
	ada.Post(mergePage, "code", mergeOfSix, "args", "Merge(nil, nil)", "args_draft", stamp, "keep", sevenZeros).Is(http.StatusOK).Says("Visible tests pass")
	ada.API(http.MethodGet, "/me/drafts?subject="+url.QueryEscape("tests/zip-the-queues"), "").Says(`Merge(nil, nil)\n` + sevenZeros)
}

func TestBrowserTheSmallestCaseFollowsTheVerdictAndCanBeKept(t *testing.T) {
	site, searcher := mergeSite(t)
	ada := site.User("ada")
	b := browsertest.Open(t, site.URL)
	b.SetCookies(ada.Cookies())
	b.Visit(mergePage)
	b.Fill(editor, mergeOfSix)
	b.Press("Submit")
	b.See("Wrong answer", "Hidden case", "Looking for a smaller input")
	close(searcher.release)
	b.SeeIn("#result .test.failed .test-call", sevenZeros)
	b.SeeIn("#result .test.failed mark", "0")

	b.Press("Keep as my test")
	b.SeeIn("#own-results .failed", sevenZeros)
	b.Fill(ownBox, sevenZeros+"\nMerge([]int{1}, []int{0})\nMerge([]int{2, 1}, nil)\nMerge([1, 2], nil)\nMerge([]int{1, 3, 5, 7}, []int{2, 4, 6, 8})")
	b.See("breaks the rule slices.IsSorted(a)", "line 4, column 9")
	b.SeeIn("#own-results .passed", "[]int{0, 1}")
	b.SeeIn("#result h2", "Wrong answer")
	b.Audit("smallest-case")

	b.WaitUntil(`fetch("/api/v1/me/drafts?subject=tests/zip-the-queues").then(r => r.text()).then(text => window.kept = text), window.kept?.includes("6, 8")`)
	browsertest.Eval[bool](b, "localStorage.clear(), true")
	b.Reload()
	b.WaitUntil(`document.querySelector("` + ownBox + `").value.includes("6, 8")`)
	b.SeeIn("#result .test.failed .test-call", sevenZeros)
	b.Fill(editor, strings.Replace(mergeOfSix, "6)]", "999)]", 1))
	b.WaitFor("#own-results .passed", 3)
	if searches := searcher.searches.Load(); searches != 1 {
		t.Errorf("there were %d searches", searches)
	}

	b.Fill(ownBox, "// None for now.")
	b.Fill(editor, strings.Replace(mergeOfSix, "merged, a = append(merged, a[0]), a[1:]", "_ = a[1:]", 1))
	b.SeeIn(`#result .diagnostics [data-line="2"]`, "does it ever end?")
	b.SeeIn(".cm-line:nth-child(2) .cm-lintRange-error", "for")
	b.Audit("endless-loop")
}
