package catalog

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// Find reads the given files, and the problems under the given folders, each once.
func Find(paths []string) (files []File, err error) {
	seen := map[string]bool{}
	for _, path := range paths {
		found, err := find(path)
		if err != nil {
			return nil, err
		}
		for _, file := range found {
			absolute, err := filepath.Abs(file.Path)
			if err != nil {
				return nil, err
			}
			if !seen[absolute] {
				seen[absolute], files = true, append(files, file)
			}
		}
	}
	return files, nil
}

func find(path string) ([]File, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		files := Files(path)
		if !slices.ContainsFunc(files, func(f File) bool { return !spec.IsTrackFile(f.Path) }) {
			return nil, fmt.Errorf("%s holds no problem files, whose names end in .yaml or .yml", path)
		}
		return files, nil
	case !spec.IsProblemFile(path) && !spec.IsTrackFile(path):
		return nil, fmt.Errorf("%s is not a problem file: the name must end in .yaml or .yml, and not start with . _ # or ~", path)
	}
	file := File{Path: path, Folder: confined(filepath.Dir(path))}
	file.Data, file.Err = spec.ReadFile(os.DirFS(filepath.Dir(path)), filepath.Base(path))
	return []File{file}, nil
}
