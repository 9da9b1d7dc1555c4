package faulttest

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/fore-judge/fore/internal/testing/toolchaintest"
)

// A host runs the judge's commands under the limits of a shell.
type host struct {
	t     *testing.T
	tools *toolchaintest.Toolchain
	judge string
	as    *syscall.SysProcAttr
}

// run returns all that the command prints. setup is a line for the shell.
func (h host) run(setup, input string, args ...string) string {
	cmd := exec.Command("/bin/sh", append([]string{"-c", setup + ` && exec "$@"`, "sh", h.judge}, args...)...)
	cmd.Dir, cmd.Env, cmd.Stdin, cmd.SysProcAttr = "/", h.tools.Env(), strings.NewReader(input), h.as
	printed, err := cmd.CombinedOutput()
	if _, ran := errors.AsType[*exec.ExitError](err); err != nil && !ran {
		h.t.Skip("this host cannot stage it:", err)
	}
	return string(printed)
}

func (h host) expect(setup, code, want string) {
	h.t.Helper()
	if got := h.run(setup, code, "eval", "--engine", "native", "-"); !strings.Contains(got, want) {
		h.t.Errorf("under %q: got %q, want %q", setup, got, want)
	}
}

func TestTheHostsLimitsAreNotTheCodesFault(t *testing.T) {
	t.Parallel()
	const small = "func main() { fmt.Print(6 * 7) }"
	h := host{t: t, tools: toolchaintest.New(t), judge: binary}
	h.tools.Install(h.tools.Version)
	h.expect("true", small, "42")

	// The shell counts in blocks of 512 or 1,024 bytes.
	h.expect("ulimit -f 500", small, "the native engine is not available")
	const wide = "var table = [24 << 20]byte{24<<20 - 1: 1}\nfunc main() { fmt.Print(table[time.Now().Year()] + 42) }"
	h.expect("ulimit -f 20000", wide, "file too large")
	const hungry = "func main() { fmt.Print(len(make([]byte, 220<<20)) >> 20) }"
	h.expect("true", hungry, "220")
	h.expect("ulimit -d 230000", hungry, "the host has no room for a run")

	if os.Geteuid() != 0 {
		t.Skip("only root can be a user with no other processes, and give a file capabilities")
	}
	h.giveAway()
	t.Run("with few threads", func(t *testing.T) {
		h.t = t
		// As the limit rises, it stops the judge, the type checker, the tools or the program.
		blame := regexp.MustCompile(`too much|too complex|judge: \w+_(limit|error)`)
		cause := regexp.MustCompile(`(?i)resource temporarily unavailable|failed to create new OS thread`)
		refusals := 0
		for limit := 6; limit <= 26; limit += 2 {
			// Shells differ on the letter.
			setup := fmt.Sprintf("export GOMAXPROCS=2 && { ulimit -u %d 2>/dev/null || ulimit -p %[1]d; }", limit)
			got := h.run(setup, small, "eval", "--engine", "native", "-")
			if strings.HasSuffix(got, "42") {
				continue
			}
			if refusals++; blame.MatchString(got) || !cause.MatchString(got) {
				t.Errorf("with %d threads: %.500s", limit, got)
			}
		}
		if refusals == 0 {
			t.Error("no limit was in the way")
		}
	})
	t.Run("with a capability", func(t *testing.T) {
		h.t = t
		// This is what setcap cap_net_bind_service=+ep writes.
		capability := [20]byte{0: 1, 3: 2, 5: 1 << (unix.CAP_NET_BIND_SERVICE - 8)}
		if err := unix.Setxattr(h.judge, "security.capability", capability[:], 0); err != nil {
			t.Skip(err)
		}
		h.expect("true", small, "42")
	})
}

// giveAway has a user who is not root run a copy of the judge.
func (h *host) giveAway() {
	const user = 54321
	root := filepath.Dir(h.tools.Folder)
	h.judge, h.as = filepath.Join(root, "judge"), &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: user, Gid: user}}
	err := errors.Join(
		os.WriteFile(h.judge, must(os.ReadFile(binary))(h.t), 0o700),
		filepath.WalkDir(filepath.Dir(root), func(path string, _ fs.DirEntry, _ error) error { return os.Lchown(path, user, user) }))
	if err != nil {
		h.t.Fatal(err)
	}
	if got := h.run(`test -x "$PATH/compile"`, "", "--help"); got == "" {
		h.t.Skip("the real toolchain is root's alone")
	}
}

func TestDoctorWithAReadOnlyTemporaryFolder(t *testing.T) {
	t.Parallel()
	// The mount is seen by this command alone.
	h := host{t: t, tools: toolchaintest.New(t), judge: binary, as: &syscall.SysProcAttr{
		Cloneflags: syscall.CLONE_NEWUSER, Unshareflags: syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}, GidMappings: []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}},
	}}
	report := h.run("/bin/mount --rbind /tmp /tmp && /bin/mount -o remount,bind,ro /tmp", "", "doctor")
	if !strings.Contains(report, "Landlock") {
		t.Skip("this host cannot stage it:", report)
	}
	if strings.Contains(report, "FAILED") || !strings.Contains(report, "the host denies the rest itself") {
		t.Error(report)
	}
}
