package reference

import (
	"embed"
	"go/parser"
	"go/token"
	"io/fs"
	"slices"
	"strconv"
	"strings"
)

const importPrefix = "github.com/fore-judge/fore/reference/"

//go:embed */*.go
var sources embed.FS

// Source returns the text that decides the answers of the function called
// name: its package and the reference packages that it imports, without tests.
// It is empty for a name that Lookup does not know.
func Source(name string) string {
	if _, ok := Lookup(name); !ok {
		return ""
	}
	own, _, _ := strings.Cut(name, ".")
	var text strings.Builder
	for packages, i := []string{own}, 0; i < len(packages); i++ {
		for _, file := range packageFiles(packages[i]) {
			text.WriteString(file)
			for _, imported := range referenceImports(file) {
				if !slices.Contains(packages, imported) {
					packages = append(packages, imported)
				}
			}
		}
	}
	return text.String()
}

// packageFiles cannot fail: the files are part of the binary.
func packageFiles(pkg string) (files []string) {
	paths, _ := fs.Glob(sources, pkg+"/*.go")
	for _, path := range paths {
		if !strings.HasSuffix(path, "_test.go") {
			data, _ := sources.ReadFile(path)
			// A checkout with CRLF endings must not change a problem's version.
			files = append(files, strings.ReplaceAll(string(data), "\r\n", "\n"))
		}
	}
	return files
}

// referenceImports cannot fail: the compiler has accepted the same text.
func referenceImports(source string) (packages []string) {
	file, _ := parser.ParseFile(token.NewFileSet(), "", source, parser.ImportsOnly)
	for _, spec := range file.Imports {
		path, _ := strconv.Unquote(spec.Path.Value)
		if pkg, ok := strings.CutPrefix(path, importPrefix); ok {
			packages = append(packages, pkg)
		}
	}
	return packages
}
