package native

import (
	"context"
	"os"
	"path/filepath"

	"github.com/fore-judge/fore/internal/base/subprocess"
)

const maxTrees = 16 << 20

// Trees returns the start of what the compiler prints of each function once it has decided
// what is inlined and what escapes. Positions name the files file0000.go and so on.
func (e *Engine) Trees(ctx context.Context, files []string) (string, error) {
	work, err := os.MkdirTemp(e.root, workPrefix)
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(work)
	sources, err := writeSources(work, files)
	if err != nil {
		return "", err
	}
	trees := subprocess.Capture{Limit: maxTrees}
	err = e.runInto(ctx, &trees, work, "compile", e.compileArguments(work, filepath.Join(work, "main.o"), append([]string{"-W"}, sources...))...)
	return trees.String(), err
}
