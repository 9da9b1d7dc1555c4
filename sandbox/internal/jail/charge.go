package jail

import (
	"context"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
)

// briefStart is not worth the reading of a child's usage.
const briefStart = 20 * time.Millisecond

// chargeStart counts the interpreter's own work toward the job's allowance, as a large program can drag that out.
func (c *Child) chargeStart(ctx context.Context, began time.Time) {
	if time.Since(began) > briefStart {
		usage, _ := subprocess.Measure(c.cmd.Process.Pid) // Where it cannot be read, the start is free.
		subprocess.Charge(ctx, usage.CPU)
	}
}
