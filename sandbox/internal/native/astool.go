package native

import (
	"context"
	"os"

	"github.com/fore-judge/fore/internal/base/subprocess"
)

// RunAsTool builds a program of the judge's own and runs it in the compiler's place, first free and
// then confined. It returns what the program printed. Its last argument is a folder
// that is not the compiler's, with a file named "file".
func (e *Engine) RunAsTool(ctx context.Context, source string) (free, confined string, err error) {
	var builds [3]*build
	for i, engine := range []*Engine{e, e.unconfined(), e} {
		if builds[i], err = engine.newBuild(); err != nil {
			return "", "", err
		}
		defer builds[i].remove()
	}
	foreign := builds[0]
	if err := foreign.compileAndLink(ctx, []string{source}); err != nil {
		return "", "", err
	}
	if err := os.WriteFile(foreign.path("file"), nil, 0o600); err != nil {
		return "", "", err
	}
	printed := [2]subprocess.Capture{{Limit: maxToolOutput}, {Limit: maxToolOutput}}
	for i, b := range builds[1:] {
		if err := b.run(ctx, &printed[i], foreign.path(programName), objectName, []string{foreign.folder}); err != nil {
			return "", "", err
		}
	}
	return printed[0].String(), printed[1].String(), nil
}
