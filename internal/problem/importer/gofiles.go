package importer

import (
	"go/parser"
	"go/token"
	"io/fs"
	"slices"
	"strings"
)

// ReadGo reads the Go files of one package as one text.
func ReadGo(fsys fs.FS, names []string) (Block, error) {
	var imports, bodies []string
	clause := ""
	for _, name := range names {
		text, err := ReadText(fsys, name)
		if err != nil || len(names) == 1 {
			return Block(text), err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.ImportsOnly)
		if err != nil {
			return "", err
		}
		clause = "package " + file.Name.Name
		for _, spec := range file.Imports {
			imports = append(imports, "import "+text[spec.Pos()-file.FileStart:spec.End()-file.FileStart])
		}
		bodies = append(bodies, strings.TrimSpace(text[file.End()-file.FileStart:]))
	}
	slices.Sort(imports)
	return Block(strings.TrimSpace(strings.Join(slices.Concat([]string{clause}, slices.Compact(imports), bodies), "\n\n"))), nil
}
