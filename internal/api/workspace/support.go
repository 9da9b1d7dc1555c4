package workspace

import (
	"embed"
	"io/fs"
	"path"
	"regexp"
	"sync"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/lang/value"
)

//go:embed expect/expect.go expect/result.go expect/program.go expect/printed.go blank/blank.go
var ownSource embed.FS

// A supportPackage is one of the judge's packages that a workspace's tests
// import. Its source is copied into the workspace's internal folder.
type supportPackage struct {
	name   string
	source fs.FS
	// folder is where the package lies in source.
	folder string
}

func ownPackage(name string) supportPackage { return supportPackage{name, ownSource, name} }

// expectPackages are package expect and all that it imports.
func expectPackages() []supportPackage {
	return []supportPackage{
		ownPackage("expect"), {"compare", compare.Source, "."}, {"value", value.Source, "."}, {"plaintext", plaintext.Source, "."},
	}
}

// judgeImport matches an import of one of the judge's packages, up to its last element.
var judgeImport = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"github\.com/fore-judge/fore/[\w/]*/`) })

func (p supportPackage) files() (files []File, err error) {
	entries, err := fs.ReadDir(p.source, p.folder)
	for i := 0; err == nil && i < len(entries); i++ {
		var data []byte
		data, err = fs.ReadFile(p.source, path.Join(p.folder, entries[i].Name()))
		data = judgeImport().ReplaceAll(data, []byte(`"`+module+"/internal/"))
		files = append(files, File{path.Join("internal", p.name, entries[i].Name()), data})
	}
	return files, err
}
