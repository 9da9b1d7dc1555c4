package sandbox

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/sandbox/internal/audit"
	"github.com/fore-judge/fore/sandbox/internal/jail"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// ErrHostLimit reports that the host refused a run a process, threads or memory that its limits allow it.
var ErrHostLimit = errors.New("the host has no room for a run")

// hostsFault returns an error if a child died for want of what the host should have given it.
// A program can print a crash's words itself, so a child of the judge's own must be refused too.
func (e *Executable) hostsFault(ctx context.Context, job wire.Job, t jail.Transcript) error {
	crash := cutCrash(&t).headline()
	// A stack overflow is the runtime's own doing, at the judge's limit.
	refused := subprocess.RanOutOfMemory(crash) && !strings.Contains(crash, "stack overflow")
	if !refused && (t.Started || crash == "") {
		return nil
	}
	err := audit.Room(ctx, e.sandbox.confinement, job.Memory)
	if err == nil || ctx.Err() != nil {
		return ctx.Err()
	}
	return fmt.Errorf("%w: %s; a trial failed too: %s", ErrHostLimit, crash, crashReport(err.Error()).headline())
}
