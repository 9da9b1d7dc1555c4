package catalog

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/fore-judge/fore/internal/problem/archive"
	"github.com/fore-judge/fore/internal/problem/bundle"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Find reads the given files and zips, and the problems under the given folders, each once.
func Find(format spec.Format, paths []string) (files []File, err error) {
	seen := map[string]bool{}
	for _, path := range paths {
		found, err := find(format, path)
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

func find(format spec.Format, path string) ([]File, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		files := Files(path)
		if !slices.ContainsFunc(files, func(f File) bool { return !spec.IsTrackFile(f.Path) }) {
			return nil, fmt.Errorf("%s holds no problem files, whose names end in .yaml or .yml", path)
		}
		return withoutData(format, files), nil
	case archive.IsZip(path, nil):
		return unzip(format, path)
	case !spec.IsProblemFile(path) && !spec.IsTrackFile(path):
		return nil, fmt.Errorf("%s is not a problem file: the name must end in .yaml, .yml or .zip, and not start with . _ # or ~", path)
	}
	file := File{Path: path, Folder: confined(filepath.Dir(path))}
	file.Data, file.Err = spec.ReadFile(os.DirFS(filepath.Dir(path)), filepath.Base(path))
	return []File{file}, nil
}

// unzip reads a zip as an upload is read.
func unzip(format spec.Format, path string) ([]File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, bundle.MaxBytes+1))
	if err != nil {
		return nil, err
	}
	b, err := bundle.Read(format, path, data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return []File{{Path: filepath.Join(path, b.FileName), Data: []byte(b.YAML), Folder: spec.FolderOf(b.Files)}}, nil
}
