package catalog

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/fore-judge/fore/internal/problem/spec"
)

func TestALinkCannotLeadOutOfAProblemsFolder(t *testing.T) {
	outer := t.TempDir()
	inner := filepath.Join(outer, "problem")
	for _, err := range []error{
		os.Mkdir(inner, 0o700), os.WriteFile(filepath.Join(outer, "secret"), []byte("no"), 0o600), os.WriteFile(filepath.Join(inner, "own"), []byte("yes"), 0o600),
		os.Symlink("../secret", filepath.Join(inner, "out")), os.Symlink("own", filepath.Join(inner, "in")),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	if data, err := spec.ReadFile(confined(inner), "in"); string(data) != "yes" {
		t.Errorf("a link inside the folder gave %q, %v", data, err)
	}
	if data, err := spec.ReadFile(confined(inner), "out"); err == nil {
		t.Errorf("a link out of the folder gave %q", data)
	}
}
