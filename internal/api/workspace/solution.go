package workspace

import (
	"fmt"
	"go/build"
	"os"
	"path/filepath"
	"strings"
)

// SolutionFiles returns the paths of the solver's own files in a folder, by name: the Go files that the
// go command would build for the judge, less those that Write put there for the problem's own code.
// The marker is zero for a folder that Write did not make.
func SolutionFiles(dir string, m Marker) (paths []string, err error) {
	if m.Blank {
		return []string{filepath.Join(dir, blankFile)}, nil
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	own := solutionFile
	if m.Tests {
		own = testFile
	}
	judge := build.Default
	judge.GOOS, judge.CgoEnabled = "linux", false
	for _, entry := range entries {
		name := entry.Name()
		if _, given := m.Written[name]; given && name != own || entry.IsDir() || filepath.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") != m.Tests {
			continue
		}
		// A file whose head cannot be read is kept, so that its fault is reported.
		if built, err := judge.MatchFile(dir, name); built || err != nil {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	if len(paths) == 0 && m.Tests {
		return nil, fmt.Errorf("the folder %q holds no tests: no %s, nor any other test file", dir, testFile)
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("the folder %q holds no solution: no %s, nor any other Go file of yours that is not a test", dir, solutionFile)
	}
	return paths, nil
}
