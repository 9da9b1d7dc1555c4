package sandbox

import (
	"go/parser"
	"go/token"
	"slices"
	"strconv"

	"github.com/fore-judge/fore/internal/base/subprocess"
)

// clockPackages are the allowed packages by which a program can wait for a time, or tell that it has passed.
var clockPackages = []string{"time", "context"}

// work says whether a run may be paused. An inspection gives goroutines a while to end, by the clock.
func (e *Executable) work() subprocess.Work {
	if e.inspection != 0 || slices.ContainsFunc(e.program.Files, readsClock) {
		return subprocess.Timed
	}
	return subprocess.Unknown
}

func readsClock(source string) bool {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.ImportsOnly|parser.SkipObjectResolution)
	if err != nil {
		return true
	}
	for _, spec := range file.Imports {
		if path, _ := strconv.Unquote(spec.Path.Value); slices.Contains(clockPackages, path) {
			return true
		}
	}
	return false
}
