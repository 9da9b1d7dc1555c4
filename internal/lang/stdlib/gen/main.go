// Command gen writes the type information that package stdlib embeds.
package main

import (
	"bytes"
	"go/importer"
	"go/token"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/tools/go/gcexportdata"

	"github.com/fore-judge/fore/internal/lang/stdlib"
)

func main() {
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", openArchive)
	for _, importPath := range stdlib.All() {
		pkg, err := compiled.Import(importPath)
		if importPath == stdlib.Testing {
			pkg, err = checkStandIn(compiled)
		}
		if err != nil {
			log.Fatal(err)
		}
		// An empty file set drops positions, which move between patch releases.
		var data bytes.Buffer
		if err := gcexportdata.Write(&data, token.NewFileSet(), pkg); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join("export", stdlib.ExportFile(importPath)), data.Bytes(), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

func openArchive(importPath string) (io.ReadCloser, error) {
	list := exec.Command("go", "list", "-export", "-f", "{{.Export}}", importPath)
	list.Env = append(os.Environ(), "GOOS=linux", "GOARCH=amd64")
	list.Stderr = os.Stderr
	archive, err := list.Output()
	if err != nil {
		return nil, err
	}
	return os.Open(strings.TrimSpace(string(archive)))
}
