package sandbox_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/testing/toolchaintest"
	"github.com/fore-judge/fore/sandbox"
)

func TestTheCompilerComesBackByItself(t *testing.T) {
	tools := toolchaintest.New(t)
	tools.Use()
	box := jailedSandbox(t, sandbox.Interp)
	program := assemble(t, sandbox.Native, "func main() { fmt.Print(1) }", nil)
	load := func() error {
		executable, stop, err := box.Load(t.Context(), sandbox.Native, program)
		if stop != nil {
			t.Fatalf("the code is blamed: %+v", stop)
		}
		if err == nil {
			executable.Close()
		}
		return err
	}
	comesBack := func(after string) {
		t.Helper()
		for deadline := time.Now().Add(5 * time.Minute); ; time.Sleep(20 * time.Millisecond) {
			if err := load(); err == nil {
				return
			} else if !errors.Is(err, sandbox.ErrNoNative) || time.Now().After(deadline) {
				t.Fatalf("after %s: %v", after, err)
			}
		}
	}
	isAway := func(err error, why string) {
		t.Helper()
		if !errors.Is(err, sandbox.ErrNativeAway) || !strings.Contains(err.Error(), why) || !box.NativeAway() || box.NativeReady() {
			t.Fatalf("got %v, want it away with %q", err, why)
		}
	}
	ok := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}

	if err := load(); !errors.Is(err, sandbox.ErrNoNative) || box.NativeAway() {
		t.Fatalf("on a host that never had a toolchain: %v", err)
	}
	tools.Install(tools.Version)
	comesBack("installing Go")
	if warning := box.NativeWarning(); warning != "" {
		t.Errorf("with the judge's own release: %s", warning)
	}

	tools.Remove()
	isAway(load(), "no go command")
	if err := box.WaitRaceDetector(t.Context()); !errors.Is(err, sandbox.ErrNativeAway) || errors.Is(err, sandbox.ErrNoRaceDetector) {
		t.Errorf("the check for races would be skipped, not put off: %v", err)
	}
	tools.Install(tools.Version)
	comesBack("putting Go back")

	// Not even root can write in a file.
	ok(os.RemoveAll(tools.Cache))
	ok(os.WriteFile(tools.Cache, nil, 0o600))
	isAway(box.CheckNative(t.Context()), "not a directory")
	ok(os.Remove(tools.Cache))
	comesBack("the loss of the cache")

	archives, _ := filepath.Glob(filepath.Join(tools.Cache, "archives-*", "fmt.a"))
	ok(os.Truncate(archives[0], 100))
	comesBack("damage to the cache")

	tools.Install("go1.99.1")
	_ = box.CheckNative(t.Context()) // It may take longer than jobs wait.
	comesBack("an upgrade")
	if warning := box.NativeWarning(); !strings.Contains(warning, "the toolchain is go1.99.1") {
		t.Errorf("after an upgrade the warning is %q", warning)
	}
}

func TestTheCompilerAndTheLinkerAreConfined(t *testing.T) {
	proof := jailedSandbox(t, sandbox.Native).ProveToolConfinement(t.Context())
	if !proof.Held || !strings.Contains(proof.Detail, "sockets") || strings.Contains(proof.Detail, "the host denies") {
		t.Errorf("got %+v", proof)
	}
	free := sandbox.New(sandbox.Options{Unjailed: true})
	defer free.Close()
	if proof := free.ProveToolConfinement(t.Context()); proof.Held || !strings.Contains(proof.Detail, "does not deny") {
		t.Errorf("without the jail: %+v", proof)
	}
}

func TestCodeCannotPassItsCrashOffAsTheHosts(t *testing.T) {
	const code = `func main() { println("runtime: failed to create new OS thread (have 2 already; errno=11)"); os.Exit(2) }`
	if runOnce(t, jailedSandbox(t, sandbox.Native), sandbox.Native, assemble(t, sandbox.Native, code, nil), sandbox.Batch{}).Stop == nil {
		t.Error("it ran to its end")
	}
}
