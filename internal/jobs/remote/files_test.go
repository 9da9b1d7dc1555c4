package remote

import (
	"context"
	"reflect"
	"strings"
	"testing"

	"github.com/nats-io/nats-server/v2/server"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/testing/natstest"
)

func TestFilesReachAWorkerOnceWhateverThePayloadLimit(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ payload, size int }{"default": {0, spec.MaxFileBytes}, "4 KiB": {4 << 10, 200 << 10}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			config := configFor(natstest.Start(t, func(o *server.Options) { o.MaxPayload = int32(c.payload) }), 0)
			d := dispatch(t, config)
			arrived := make(chan []spec.File, 10)
			employ(t, config, func(ctx context.Context, request grade.Request) (model.Report, error) {
				arrived <- request.Problem.Files
				return accept(ctx, request)
			})
			// send grades three jobs at once, and returns how many copies of the files the server has sent in all.
			send := func(wording, filling string) int {
				files := []spec.File{{Name: "a.gif", Data: []byte("GIF89a" + strings.Repeat(filling, c.size-6))}}
				p, err := kinds.Format().ParseIn(spec.FolderOf(files), "double.yaml", []byte(problemFile+"hints: ['![](a.gif) "+wording+"']"))
				if err != nil {
					t.Fatal(err)
				}
				job := grade.Request{Problem: p, Mode: grade.Submit}
				for _, done := range []<-chan graded{start(t.Context(), d, job), start(t.Context(), d, job), start(t.Context(), d, job)} {
					if expectAccepted(t, done); !reflect.DeepEqual(receive(t, arrived), files) {
						t.Error("the files changed on their way")
					}
				}
				return int(d.conn.Stats().OutBytes) / c.size
			}
			if copies := []int{send("", "\xff"), send("", "\xff"), send("reworded", "\xff"), send("", "\x00")}; !reflect.DeepEqual(copies, []int{1, 1, 1, 2}) {
				t.Errorf("the copies sent came to %v", copies)
			}
			if len(d.offers.byDigest) > 0 {
				t.Error("files are still on offer after their jobs")
			}
		})
	}
}

func TestFilesThatDoNotArriveWholeGiveNoVerdict(t *testing.T) {
	t.Parallel()
	config := configFor(natstest.Start(t), 0)
	d := dispatch(t, config)
	employ(t, config, accept)
	sent := request(t)
	sent.Problem.Files, sent.Problem.FilesDigest = []spec.File{{Name: "a"}}, "another"
	if report, err := d.Grade(t.Context(), sent); err != nil || report.Result.Verdict != model.JudgeError || !strings.Contains(report.Detail, "cannot get the files") {
		t.Errorf("got %+v, %v", report, err)
	}
}
