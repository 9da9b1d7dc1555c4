package sandbox_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fore-judge/fore/sandbox"
)

func TestAnUnusableToolchainIsReported(t *testing.T) {
	for script, want := range map[string]string{
		"":                                      "no go command on the PATH",
		`echo '{"GOVERSION": "go1.22.5"}'`:      `is version "go1.22.5", and snippets need go1.26`,
		`echo 'cannot find GOROOT' >&2; exit 2`: "cannot find GOROOT",
		`echo '{"GOVERSION": "go1.26.0", "GOTOOLDIR": "/nowhere"}'`: "has no compiler",
	} {
		folder := t.TempDir()
		if script != "" {
			if err := os.WriteFile(filepath.Join(folder, "go"), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
				t.Fatal(err)
			}
		}
		t.Setenv("PATH", folder)
		box := sandbox.New(sandbox.Options{})
		if err := box.WaitNative(t.Context()); !errors.Is(err, sandbox.ErrNoNative) || !strings.Contains(err.Error(), want) || box.NativeReady() || !box.NativeAbsent() {
			t.Errorf("got %v, want %q", err, want)
		}
		box.Close()
	}
}

func TestCompilingIsBoundedAndLeavesNothingBehind(t *testing.T) {
	cache := t.TempDir()
	if home, err := os.UserCacheDir(); err == nil && os.Getenv("GOCACHE") == "" {
		t.Setenv("GOCACHE", filepath.Join(home, "go-build"))
	}
	t.Setenv("XDG_CACHE_HOME", cache)
	box := jailedSandbox(t, sandbox.Native)
	run := func(code string) sandbox.Outcome {
		return runOnce(t, box, sandbox.Native, assemble(t, sandbox.Native, code, nil), sandbox.Batch{})
	}
	for _, code := range []string{
		"var big = [1 << 28]byte{1<<28 - 1: 1}\nfunc main() { println(big[time.Now().Year()]) }",
		"var a, b, c [1 << 30]byte\nfunc main() { n := time.Now().Year(); println(a[n], b[n], c[n]) }",
	} {
		if stop := run(code).Stop; stop == nil || stop.Reason != sandbox.CompileFailed {
			t.Errorf("%s\ngave %+v", code, stop)
		}
	}
	if left, _ := filepath.Glob(filepath.Join(cache, "fore", "work-*")); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}
