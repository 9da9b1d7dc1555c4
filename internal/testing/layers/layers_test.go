package layers

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

const moduleRoot = "../../../"

// The linter sees only direct imports.
func TestTheStoreDependsOnNeitherGradingNorTheSandbox(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "-f", `{{$p := .ImportPath}}{{range .Imports}}{{$p}} imports {{.}}{{"\n"}}{{end}}`, "./store/...")
	list.Dir, list.Stderr = moduleRoot, t.Output()
	imports, err := list.Output()
	if err != nil || len(imports) == 0 {
		t.Fatalf("go list gave %q: %v", imports, err)
	}
	forbidden := regexp.MustCompile(`/fore/(internal/grading|sandbox)\b`)
	for line := range strings.Lines(string(imports)) {
		if importer, imported, _ := strings.Cut(line, " imports "); forbidden.MatchString(imported) && !forbidden.MatchString(importer) {
			t.Error(strings.TrimSpace(line))
		}
	}
}

// The linter sees a folder only once it imports or is imported.
func TestEveryInternalFolderIsInALayer(t *testing.T) {
	config, err := os.ReadFile(moduleRoot + ".golangci.yml")
	if err != nil {
		t.Fatal(err)
	}
	entries, err := os.ReadDir(moduleRoot + "internal")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if entry.IsDir() && !regexp.MustCompile(`[{,]internal/`+regexp.QuoteMeta(entry.Name())+`[,}]`).Match(config) {
			t.Errorf("internal/%s is in no layer: move it into one, or add its layer to .golangci.yml", entry.Name())
		}
	}
}
