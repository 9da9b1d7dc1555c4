package importer

import (
	"io/fs"

	"github.com/fore-judge/fore/internal/lang/merge"
)

// ReadGo reads the Go files of one package as one text.
func ReadGo(fsys fs.FS, names []string) (Block, error) {
	var files []merge.File
	for _, name := range names {
		text, err := ReadText(fsys, name)
		if err != nil || len(names) == 1 {
			return Block(text), err
		}
		files = append(files, merge.File{Name: name, Text: text})
	}
	if len(files) == 0 {
		return "", nil
	}
	joined, err := merge.Files(files)
	if err != nil {
		return "", err
	}
	return Block(joined.Code), nil
}
