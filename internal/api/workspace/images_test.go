package workspace

import (
	"testing"

	"github.com/fore-judge/fore/internal/api/apiv1"
)

func TestAServerCannotWriteOtherFilesAsImages(t *testing.T) {
	for _, path := range []string{"../a.png", "/a.png", `..\a.png`, "C:a.png", "evil_test.go", "a.png/../go.mod", "\x1b.png", ".git/a.png"} {
		if files, _ := imageFiles([]apiv1.WorkspaceImage{{Path: path}}); len(files) > 0 {
			t.Errorf("%q would be written as %s", path, files[0].Name)
		}
	}
}
