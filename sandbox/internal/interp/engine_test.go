package interp

import (
	"os"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/testing/lowertest"
	"github.com/fore-judge/fore/sandbox/internal/interp/link"
	"github.com/fore-judge/fore/sandbox/internal/lower"
)

// Running a program takes over the process, so that is tested from package sandbox.

func lowered(t testing.TB, source string) string {
	c := lowertest.Check(t, source)
	program, err := lower.Program(c.Fset, c.Files, c.Pkg, c.Info)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func joined(t *testing.T, manifest link.Manifest, source string) string {
	program, err := link.Join(manifest, source)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func TestCompileRunsNothing(t *testing.T) {
	// Were the initialiser run, its panic would end the test's process.
	program := lowered(t, `package main; var n = fail(); func fail() int { panic("ran") }; func init() { fail() }; func main() { fail() }`)
	if err := newEngine().Compile(program); err != nil {
		t.Error(err)
	}
}

func TestTheWarmUpProgramCompiles(t *testing.T) {
	if err := newEngine().Compile(joined(t, warmUpManifest, warmUpSource)); err != nil {
		t.Error(err)
	}
}

func TestCompileSaysWhyItDeclines(t *testing.T) {
	missing := link.Manifest{Types: warmUpManifest.Types, Symbols: []link.Symbol{{Name: "H", Kind: link.Function, Text: "os.Remove"}}}
	for want, program := range map[string]string{
		"no manifest":                "package main\nfunc main() {}",
		"undefined: x":               joined(t, link.Manifest{}, "package main\nfunc Main() { x() }"),
		"no entry point":             joined(t, link.Manifest{}, "package main\nfunc other() {}"),
		"os.Remove is not available": joined(t, missing, "package main"),
		"index out of range":         joined(t, link.Manifest{Symbols: missing.Symbols}, "package main"),
	} {
		if err := newEngine().Compile(program); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func BenchmarkCompile(b *testing.B) {
	source, err := os.ReadFile("../../testdata/conformance/valid/plain-grid-bfs.go")
	if err != nil {
		b.Fatal(err)
	}
	program := lowered(b, string(source))
	for b.Loop() {
		if err := newEngine().Compile(program); err != nil {
			b.Fatal(err)
		}
	}
}
