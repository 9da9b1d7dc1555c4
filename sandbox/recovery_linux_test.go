package sandbox_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/fore-judge/fore/internal/testing/toolchaintest"
	"github.com/fore-judge/fore/sandbox"
)

// hasOwnMounts reports whether no other process sees what the test mounts.
// If not, it has just run the test in a process of which that is true.
func hasOwnMounts(t *testing.T) bool {
	const marker = "FORE_TEST_OWN_MOUNTS"
	if os.Getenv(marker) != "" {
		return true
	}
	cmd := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	cmd.Env, cmd.SysProcAttr = append(os.Environ(), marker+"=1"), &syscall.SysProcAttr{
		Cloneflags: syscall.CLONE_NEWUSER, Unshareflags: syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}, GidMappings: []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}},
	}
	printed, err := cmd.CombinedOutput()
	if _, failed := errors.AsType[*exec.ExitError](err); failed {
		t.Errorf("%s", printed)
	} else if err != nil || strings.Contains(string(printed), "--- SKIP") {
		t.Skipf("this host cannot stage it: %v %s", err, printed)
	}
	return false
}

func TestTheCompilerOutlivesACacheThatIsReadOnlyOrFull(t *testing.T) {
	if !hasOwnMounts(t) {
		return
	}
	tools := toolchaintest.New(t)
	tools.Install(tools.Version)
	if err := unix.Mount("cache", tools.Cache, "tmpfs", 0, "size=32m,mode=700"); err != nil {
		t.Skip(err)
	}
	defer unix.Unmount(tools.Cache, unix.MNT_DETACH) //nolint:errcheck // Removing the folder fails if this does.
	tools.Use()
	box := jailedSandbox(t, sandbox.Interp)
	program := assemble(t, sandbox.Native, "func main() { fmt.Print(1) }", nil)
	ok := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	fails := func(want error, why string) {
		t.Helper()
		if _, stop, err := box.Load(t.Context(), sandbox.Native, program); !errors.Is(err, want) || !strings.Contains(err.Error(), why) {
			t.Fatalf("got %+v and %v, want %q", stop, err, why)
		}
	}
	comesBack := func() {
		t.Helper()
		for deadline := time.Now().Add(5 * time.Minute); box.CheckNative(t.Context()) != nil; time.Sleep(20 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal(box.CheckNative(t.Context()))
			}
		}
		if outcome := runOnce(t, box, sandbox.Native, program, sandbox.Batch{}); outcome.Stdout != "1" {
			t.Fatalf("got %+v", outcome)
		}
	}

	// There is room for programs, but preparing would fail, and only after much work.
	fails(sandbox.ErrNoNative, "less than 96 MiB free")
	ok(unix.Mount("", tools.Cache, "", unix.MS_REMOUNT, "size=100m"))
	comesBack()

	ok(unix.Mount("", tools.Cache, "", unix.MS_REMOUNT|unix.MS_BIND|unix.MS_RDONLY, ""))
	fails(sandbox.ErrNativeAway, "read-only file system")
	ok(unix.Mount("", tools.Cache, "", unix.MS_REMOUNT|unix.MS_BIND, ""))
	comesBack()

	leftover := filepath.Join(tools.Cache, "work-of-a-killed-judge")
	if err := os.WriteFile(leftover, make([]byte, 100<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
		t.Fatalf("filling the disk: %v", err)
	}
	fails(sandbox.ErrNativeAway, "less than 8 MiB free")
	ok(os.Chtimes(leftover, time.Time{}, time.Now().Add(-2*time.Hour)))
	comesBack()
}
