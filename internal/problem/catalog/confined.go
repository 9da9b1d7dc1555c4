package catalog

import (
	"io/fs"
	"os"
)

// confined is a folder on disk as an fs.FS in which no link leads out of it.
// Unlike an os.Root it holds nothing open, and so follows a folder that is replaced.
type confined string

func (dir confined) Open(name string) (fs.File, error) {
	file, err := os.OpenInRoot(string(dir), name)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// Stat does not open the file, which for a pipe would block.
func (dir confined) Stat(name string) (fs.FileInfo, error) {
	root, err := os.OpenRoot(string(dir))
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return root.Stat(name)
}
