package sandbox_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/testing/racetest"
	"github.com/fore-judge/fore/sandbox"
)

func TestEveryLayerOfTheJailHolds(t *testing.T) {
	racetest.SkipMemoryLimits(t)
	jailedSandbox(t, sandbox.Interp)
	proofs, err := sandbox.Audit(t.Context())
	if err != nil || len(proofs) == 0 {
		t.Fatal(proofs, err)
	}
	for _, proof := range proofs {
		t.Logf("%s: %s", proof.Layer, proof.Detail)
		if !proof.Held && !proof.Absent {
			t.Errorf("%s does not hold", proof.Layer)
		}
	}
}

// pastTheImportRules never meets the analysis process, and acts before main begins.
const pastTheImportRules = `package main
import ("fmt"; "os"; "syscall")
var _ = func() int {
	_, err := os.ReadFile(%[1]q)
	fmt.Println("read", err == nil)
	fmt.Println("write", os.WriteFile(%[1]q+".new", nil, 0o600) == nil)
	_, err = syscall.Socket(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	fmt.Println("socket", err == nil)
	_, err = syscall.ForkExec("/bin/true", nil, nil)
	fmt.Println("fork", err == nil)
	fmt.Println("exec", syscall.Exec("", nil, nil) == syscall.ENOENT)
	fmt.Println("kill", syscall.Kill(%[2]d, 0) == nil)
	fmt.Println("tgkill", syscall.Tgkill(%[2]d, %[2]d, 0) == nil)
	return 0
}()
func main() {}`

func TestTheJailStopsCompiledCodeThatGotPastTheImportRules(t *testing.T) {
	secret := filepath.Join(t.TempDir(), "secret")
	if err := os.WriteFile(secret, []byte("answers"), 0o600); err != nil {
		t.Fatal(err)
	}
	program := sandbox.Program{Files: []string{fmt.Sprintf(pastTheImportRules, secret, os.Getpid())}}
	const attempts = "read ?\nwrite ?\nsocket ?\nfork ?\nexec ?\nkill ?\ntgkill ?\n"
	jailed := runOnce(t, jailedSandbox(t, sandbox.Native), sandbox.Native, program, sandbox.Batch{})
	if want := strings.ReplaceAll(attempts, "?", "false"); jailed.Stdout != want {
		t.Errorf("in the jail, %+v:\n%s", jailed.Stop, jailed.Stdout)
	}
	unjailed := sandbox.New(sandbox.Options{Unjailed: true})
	defer unjailed.Close()
	control := runOnce(t, unjailed, sandbox.Native, program, sandbox.Batch{})
	if want := strings.ReplaceAll(attempts, "?", "true"); control.Stdout != want {
		t.Errorf("outside the jail, %+v:\n%s", control.Stop, control.Stdout)
	}
}

func TestNonsenseOnTheResultsPipeIsNotBelieved(t *testing.T) {
	box := jailedSandbox(t, sandbox.Native)
	honest := assemble(t, sandbox.Native, "func F() []int { return nil }", entryF)
	for _, frames := range []string{
		"\x06\xff\xff\xff\xff",                     // 4 GiB to come
		"\x06\x05\x00\x00\x00\xfe\xff\xff\xff\x7f", // a slice of billions
		"\x07\x01\x00\x00\x00\x00",                 // finished, without an answer
		"\x05\x00\x00\x00\x00",                     // started again, to restart the clock
		"\xff\x00\x00\x00\x00",
	} {
		forger := fmt.Sprintf(`package main; import "syscall"; func init() { syscall.Write(4, []byte(%q)) }`, frames)
		program := sandbox.Program{Files: append([]string{forger}, honest.Files...), Entries: honest.Entries}
		if outcome := runOnce(t, box, sandbox.Native, program, sandbox.Batch{Calls: []sandbox.Call{{}}}); outcome.Stop == nil || len(outcome.Calls) > 0 {
			t.Errorf("%q gave %+v", frames, outcome)
		}
	}
}
