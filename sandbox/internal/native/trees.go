package native

import (
	"context"

	"github.com/fore-judge/fore/internal/base/subprocess"
)

const maxTrees = 16 << 20

// Trees returns the start of what the compiler prints of each function once it has decided
// what is inlined and what escapes. Positions name the files file0000.go and so on.
func (e *Engine) Trees(ctx context.Context, files []string) (string, error) {
	b, err := e.newBuild()
	if err != nil {
		return "", err
	}
	defer b.remove()
	trees := subprocess.Capture{Limit: maxTrees}
	err = b.compile(ctx, &trees, files, "-W")
	return trees.String(), err
}
