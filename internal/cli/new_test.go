package cli

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/grading/kinds"
)

func TestEveryKindsScaffoldPassesItsCheck(t *testing.T) {
	dir := t.TempDir()
	judge := func(args ...string) (int, string) {
		var output bytes.Buffer
		return Execute(t.Context(), args, strings.NewReader(""), &output, &output), output.String()
	}
	for _, kind := range kinds.Format().Names() {
		if status, output := judge("new", filepath.Join(dir, "my-"+kind), "--kind", kind); status != 0 {
			t.Fatalf("%s: %s", kind, output)
		}
	}
	if status, output := judge("check", dir, "--mutants", "0"); status != 0 || strings.Contains(output, "warning:") || strings.Contains(output, "note:") {
		t.Errorf("exit status %d:\n%s", status, output)
	}
	if status, output := judge("new", filepath.Join(dir, "other"), "--kind", "essay"); status != exitUsage || !strings.Contains(output, "use one of blank, ") {
		t.Errorf("exit status %d:\n%s", status, output)
	}
}
