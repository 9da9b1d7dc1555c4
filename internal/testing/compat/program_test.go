package compat

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/cli"
)

// actAsJudge in the environment makes the test binary today's judge, which saves building one.
const actAsJudge = "COMPAT_ACT_AS_JUDGE"

func TestMain(m *testing.M) {
	if os.Getenv(actAsJudge) != "" {
		ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt)
		os.Exit(cli.Execute(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	os.Exit(m.Run())
}

// A program is a judge binary: a release's, or today's.
type program struct{ binary string }

func todaysProgram(t *testing.T) program {
	binary, err := os.Executable()
	must(t, err)
	return program{binary}
}

func (p program) command(args ...string) *exec.Cmd {
	cmd := exec.Command(p.binary, args...)
	cmd.Env = append(os.Environ(), actAsJudge+"=1")
	return cmd
}

// run returns what a command prints, and fails unless it ends with the given status.
func (p program) run(t *testing.T, status int, stdin string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := p.command(args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(stdin), &stderr
	out, err := cmd.Output()
	if cmd.ProcessState.ExitCode() != status {
		t.Fatalf("judge %s: want status %d, got %v\n%s%s", strings.Join(args, " "), status, err, out, &stderr)
	}
	return strings.TrimSpace(string(out))
}

// serve starts the site on a free loopback port.
func (p program) serve(t *testing.T, database string) *site {
	t.Helper()
	return p.serveFolder(t, database, keptProblems)
}

func (p program) serveFolder(t *testing.T, database, problems string) *site {
	t.Helper()
	cmd := p.command("serve", "--addr=127.0.0.1:0", "--db", database, "--problems", problems,
		"--rate-limit=0", "--log-level=error", "--cores=2", "--allow-unjailed")
	cmd.Stderr = t.Output()
	stdout, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	s := &site{t: t, program: p, database: database, stop: func(how os.Signal) {
		_ = cmd.Process.Signal(how)
		_ = cmd.Wait()
	}}
	t.Cleanup(func() { s.stop(os.Interrupt) })
	line, err := bufio.NewReader(stdout).ReadString('\n')
	address, serving := strings.CutPrefix(strings.TrimSpace(line), "Fore is serving on ")
	if !serving {
		t.Fatalf("judge serve printed %q: %v", line, err)
	}
	s.url = address
	return s
}

// goCommand runs the go tool in a folder.
func goCommand(t *testing.T, dir string, args ...string) string {
	t.Helper()
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = dir, t.Output()
	out, err := cmd.Output()
	must(t, err)
	return string(out)
}
