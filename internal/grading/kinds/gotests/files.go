package gotests

import (
	"fmt"
	"go/build"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// testFile is one file of tests.
type testFile struct {
	// key is its place in the problem's file. One that is written there has a made-up name.
	key, name, text string
	inline          bool
}

// readFiles leaves out the files that go test would, by their names and build constraints.
func readFiles(d *spec.Decoder, listKey string, items []string) (files []testFile) {
	for i, item := range items {
		key := fmt.Sprintf("%s[%d]", listKey, i)
		if strings.ContainsAny(item, "\n{") {
			name := map[string]string{"tests": "visible", "hidden": "hidden"}[listKey]
			if len(items) > 1 {
				name += fmt.Sprint(i + 1)
			}
			files = append(files, testFile{key: key, name: name + "_test.go", text: item + "\n", inline: true})
			continue
		}
		if item == "" {
			continue
		}
		names := d.Find(key, item)
		if named := len(names) == 1 && path.Base(names[0]) == path.Base(item); !named && len(names) > 0 {
			if names = slices.DeleteFunc(names, func(name string) bool { return !strings.HasSuffix(name, "_test.go") }); len(names) == 0 {
				d.Fail(key, "%q holds no file whose name ends in _test.go", item)
			}
		}
		for _, name := range names {
			if text, ok := d.TextFile(key, name); ok && !slices.ContainsFunc(files, func(f testFile) bool { return f.name == name }) {
				files = append(files, testFile{key: key, name: name, text: text})
			}
		}
	}
	return slices.DeleteFunc(files, func(f testFile) bool { return !f.isBuilt() })
}

// isBuilt answers for linux/amd64 on every host, so that a problem means one thing.
func (f testFile) isBuilt() bool {
	const newestRelease = 26
	target := build.Context{GOOS: "linux", GOARCH: "amd64", Compiler: "gc"}
	for release := 1; release <= newestRelease; release++ {
		target.ReleaseTags = append(target.ReleaseTags, fmt.Sprint("go1.", release))
	}
	target.OpenFile = func(string) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(f.text)), nil }
	matches, err := target.MatchFile(".", strings.TrimSuffix(path.Base(f.name), ".go")+".go")
	return matches || err != nil // What is wrong with the file is reported when it is parsed.
}

func sources(files []testFile) (list []snippet.Source) {
	for _, f := range files {
		list = append(list, snippet.Source{Name: f.name, Text: f.text})
	}
	return list
}

// fault places a message in the test file with this name, or else at the key of that name.
func (s *suite) fault(origin string, line, column int, message string) spec.Fault {
	for _, f := range slices.Concat(s.visible, s.hidden) {
		switch {
		case f.name != origin:
		case f.inline:
			return s.problem.FaultInCode(f.key, line, column, message)
		case line > 0:
			return s.problem.Fault(f.key, fmt.Sprintf("%s:%d:%d: %s", f.name, line, column, message))
		default:
			return s.problem.Fault(f.key, f.name+": "+message)
		}
	}
	return s.problem.FaultInCode(origin, line, column, message)
}
