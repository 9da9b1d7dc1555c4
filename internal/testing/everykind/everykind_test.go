package everykind

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/jobs/remote"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/bundle"
	"github.com/fore-judge/fore/internal/problem/scaffold"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/testing/natstest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestMain(m *testing.M) { webtest.Main(m) }

// An edit changes what a kind's scaffold asks of a solution: in one of its files, or in its YAML if it names none.
type edit struct{ file, old, new string }

// cases gives each kind an edit, a wrong solution to its scaffold, and what the teacher is shown of that.
var cases = map[string]struct {
	edit
	wrong, shown string
}{
	"program":     {edit{"secret/negative.in", "-5 -1", "-5 -2"}, "func main() { fmt.Println(7) }", "got7 want"},
	"go-tests":    {edit{"hidden_test.go", "AEIOU and Y", "UOIEA and Y"}, "func MyGoTests(string) int { return 2 }", "= 2, want"},
	"write-tests": {edit{"", "with: min(n, high-1)", "with: min(n, high-2)"}, "func TestClamp(t *testing.T) { Clamp(1, 1, 1) }", "It escaped"},
}

func TestAZippedProblemOfEachKindWorksEverywhere(t *testing.T) {
	site := webtest.NewWithRunner(t, func(local queue.Runner) queue.Runner { return throughNATS(t, local) })
	teacher, student := site.Moderator("teacher"), site.User("student")
	class := location(teacher.Post("/classes", "name", "Club"))
	student.Post(teacher.Get(class).Find(`/classes/join/\w+`)).RedirectsTo(class)

	for kind, c := range cases {
		p := scaffoldOf(t, kind)
		right := p.Reference.Source
		proposal := webtest.Decode[apiv1.Proposal](teacher.API(http.MethodPost, "/proposals?send=true", zipOf(t, p.Slug, p.Text, p.Files)))
		if proposal.Status != "pending" {
			t.Fatalf("%s: the check found %+v", kind, proposal.Findings)
		}
		teacher.API(http.MethodPost, fmt.Sprintf("/moderation/proposals/%d/approve", proposal.ID), `{"revision": 1}`).Is(http.StatusOK)
		student.Solve(p.Slug, right)
		traced := student.API(http.MethodPost, "/problems/"+p.Slug+"/trace", webtest.JSON(apiv1.TraceRequest{Code: &right, Test: new(0)}))
		if trace := webtest.Decode[model.Trace](traced); trace.Verdict != model.Accepted || len(trace.Steps) == 0 && trace.Notice == "" {
			t.Errorf("%s: the trace is %+v", kind, trace)
		}

		slug := "c" + strings.TrimPrefix(class, "/classes/") + "." + p.Slug
		teacher.Upload(class+"/problem", "a.zip", zipOf(t, p.Slug, p.Text, p.Files))
		due := site.Store.Now().UTC().Add(time.Hour).Format(classroom.LocalLayout)
		assignment := strings.TrimSuffix(location(teacher.Post(class+"/assignments", "title", kind, "due", due, "zone", "UTC", "late_days", "0", "penalty", "0")), "/edit")
		location(teacher.Post(assignment+"/problems", "problem", slug, "points", "10"))
		location(teacher.Post(assignment + "/publish"))
		solved := student.Solve(slug, right)
		student.Get(assignment).Says("Points10 / 10")

		student.API(http.MethodPost, "/problems/"+slug+"/submit", webtest.CodeJSON(c.wrong)).Is(http.StatusOK)
		review := teacher.Get(teacher.Get(assignment).Find(assignment + `/students/\d+`))
		teacher.Get(review.Find(assignment + `/students/\d+/parts/\d+`)).Says(c.shown)

		text, files := c.applyTo(t, p)
		teacher.Upload(class+"/problems/"+p.Slug, "a.zip", zipOf(t, p.Slug, text, files))
		edited, err := kinds.Format().ParseIn(spec.FolderOf(files), p.File, []byte(text))
		check(t, err)
		until(t, kind+" is rejudged", func() bool {
			stale, err := site.Store.StaleSolutions(t.Context(), slug, edited.Version)
			return err == nil && edited.Version != p.Version && !slices.Contains(stale, solved)
		})

		restarted := student.At(site.Copy(t))
		for _, slug := range []string{p.Slug, slug} {
			wrong := webtest.Decode[model.Result](restarted.API(http.MethodPost, "/problems/"+slug+"/submit", webtest.CodeJSON(c.wrong)))
			if wrong.Verdict != model.WrongAnswer {
				t.Errorf("%s: after a restart, a wrong solution got %+v", slug, wrong)
			}
		}
	}
}

// throughNATS returns a runner whose work is done by a worker, behind a real NATS.
func throughNATS(t *testing.T, local queue.Runner) queue.Runner {
	config := remote.Config{URL: natstest.Start(t).URL(), Version: "v1", Log: slog.New(slog.DiscardHandler)}
	dispatcher, err := remote.Dispatch(t.Context(), config)
	check(t, err)
	ctx, stop := context.WithCancel(context.Background())
	var worker sync.WaitGroup
	worker.Go(func() {
		if err := remote.Work(ctx, config, local); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(func() {
		stop()
		worker.Wait()
		dispatcher.Close()
	})
	until(t, "the worker joins", func() bool { return dispatcher.Capacity().Cores > 0 })
	return dispatcher
}

func scaffoldOf(t *testing.T, kind string) *spec.Problem {
	path, err := scaffold.Create(kinds.Format(), kind, t.TempDir(), "my-"+kind, time.Now())
	check(t, err)
	text, err := os.ReadFile(path)
	check(t, err)
	p, err := kinds.Format().ParseIn(os.DirFS(filepath.Dir(path)), path, text)
	check(t, err)
	return p
}

func (e edit) applyTo(t *testing.T, p *spec.Problem) (text string, files []spec.File) {
	all := slices.Concat([]spec.File{{Data: []byte(p.Text)}}, p.Files)
	at := slices.IndexFunc(all, func(f spec.File) bool { return f.Name == e.file && bytes.Contains(f.Data, []byte(e.old)) })
	if at < 0 {
		t.Fatalf("the scaffold has no %q in %q", e.old, e.file)
	}
	all[at].Data = bytes.Replace(all[at].Data, []byte(e.old), []byte(e.new), 1)
	return string(all[0].Data), all[1:]
}

func zipOf(t *testing.T, slug, text string, files []spec.File) string {
	var packed strings.Builder
	check(t, bundle.Write(&packed, slug, text, files))
	return packed.String()
}

func location(r webtest.Response) string { return r.Is(http.StatusSeeOther).Header.Get("Location") }

func until(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never happened: %s", what)
		}
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
