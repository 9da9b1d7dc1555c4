package grade

import (
	"context"
	"io"
	"sync"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
)

func (g *Grader) engines() kind.Engines { return kind.Engines{Analyzer: g.analyzer, Sandbox: g.box} }

// locate says where the code was, if the last attempt ended at a limit. It adds to the messages of
// the tests, and returns what it found.
func (j *job) locate(ctx context.Context, tests []model.Test) (where kind.Whereabouts) {
	if stop := j.findings.TakeBlamed(); j.Locate {
		where = j.engines().Locate(ctx, stop)
	}
	for i := range tests {
		tests[i].Message = where.AddTo(tests[i].Message)
	}
	return where
}

func (j *job) locateVerdict(ctx context.Context, result *model.Result) {
	where := j.locate(ctx, result.Tests)
	if message := where.AddTo(result.Message); message != result.Message {
		result.Message, result.Diagnostics = message, append(result.Diagnostics, where.Diagnostics...)
	}
}

// maxKeptInput is how much of a stream a program can be given a second time.
const maxKeptInput = 16 << 20

// keptInput remembers what has been read of a stream. A Read may still be under way when the run has ended.
type keptInput struct {
	stream io.Reader
	mu     sync.Mutex
	kept   []byte
}

func (k *keptInput) Read(p []byte) (int, error) {
	n, err := k.stream.Read(p)
	k.mu.Lock()
	defer k.mu.Unlock()
	k.kept = append(k.kept, p[:min(n, maxKeptInput-len(k.kept))]...)
	return n, err
}

func (k *keptInput) Size() int64 {
	k.mu.Lock()
	defer k.mu.Unlock()
	return int64(len(k.kept))
}

// ReadAt is asked only for what lies within Size.
func (k *keptInput) ReadAt(p []byte, offset int64) (int, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	return copy(p, k.kept[offset:]), nil
}
