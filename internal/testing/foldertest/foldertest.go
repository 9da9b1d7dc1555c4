// Package foldertest makes folders of files for a test.
package foldertest

import (
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/tools/txtar"
)

// Make writes the files of a txtar archive, each after a line "-- NAME --", into a new folder of the given name.
func Make(t testing.TB, name, archive string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), name)
	files, err := txtar.FS(txtar.Parse([]byte(archive)))
	if err == nil {
		err = os.CopyFS(dir, files)
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}
