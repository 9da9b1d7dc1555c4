package compat

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	moduleRoot     = "../../.."
	modulePath     = "github.com/fore-judge/fore/"
	releasesFolder = "testdata/releases"
	// keptProblems stands in for the built-in problems, which are free to change.
	keptProblems = "testdata/problems"
)

// A release is the folder that holds a release's record.
type release string

func (r release) path(name string) string { return filepath.Join(string(r), name) }

func (r release) facts(t *testing.T, name string) []string {
	t.Helper()
	facts := lines(read(t, r.path(name)))
	if len(facts) == 0 {
		t.Fatalf("%s is empty", r.path(name))
	}
	return facts
}

func eachRelease(t *testing.T, test func(*testing.T, release)) {
	t.Helper()
	folders, _ := filepath.Glob(releasesFolder + "/*")
	if len(folders) == 0 {
		t.Fatal("no release is recorded")
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) { test(t, release(folder)) })
	}
}

// expectFacts fails for each fact in a release's file that is not among today's.
func expectFacts(t *testing.T, name string, today []string) {
	t.Helper()
	eachRelease(t, func(t *testing.T, r release) { report(t, missing(r.facts(t, name), today)) })
}

func report(t *testing.T, lost []string) {
	t.Helper()
	if len(lost) > 0 {
		t.Errorf("released, but now missing or changed (see docs/releases.md):\n%s", strings.Join(lost, "\n"))
	}
}

// missing returns the released facts that no longer hold. A fact "key:" holds if any "key: value" does.
func missing(released, today []string) (lost []string) {
	holds := map[string]bool{}
	for _, fact := range today {
		key, _, _ := strings.Cut(fact, ": ")
		holds[fact], holds[key+":"] = true, true
	}
	for _, fact := range released {
		if !holds[fact] {
			lost = append(lost, fact)
		}
	}
	return lost
}

func sorted(facts []string) []string { return slices.Compact(slices.Sorted(slices.Values(facts))) }

func lines(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
