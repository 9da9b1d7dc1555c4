package kattis

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/fore-judge/fore/internal/problem/archive"
	"github.com/fore-judge/fore/internal/problem/importer"
)

// A package's zip may hold much more than is taken from it.
var zipLimits = archive.Limits{Packed: 512 << 20, Unpacked: 2 << 30, Files: 20_000}

// readZip takes the slug from the folder in the zip, or else from the zip's own name.
func readZip(file string) (*importer.Problem, error) {
	name := filepath.Base(file)
	data, err := importer.ReadFile(os.DirFS(filepath.Dir(file)), name, int64(zipLimits.Packed))
	if err != nil {
		return nil, err
	}
	folder, err := archive.Open(data, zipLimits)
	if err != nil {
		return nil, fmt.Errorf("%s: %w You can also unpack it, and import the folder", name, err)
	}
	if !importer.Exists(folder, metadataFile) {
		return nil, fmt.Errorf("%s is no Kattis package: it has no %s", name, metadataFile)
	}
	return readPackage(cmp.Or(folder.Name, strings.TrimSuffix(name, filepath.Ext(name))), folder), nil
}
