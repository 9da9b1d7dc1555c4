package catalog

import (
	"errors"
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// File is a problem file or a track's description, as found in a folder.
type File struct {
	// Path is the name that faults give.
	Path string
	Data []byte
	// Folder holds the files beside it, which a problem may use.
	Folder fs.FS
	// Err says why the file, or the folder at Path, could not be read.
	Err error
}

// Fault returns Err as a fault of the file.
func (f File) Fault() spec.Fault {
	cause := f.Err
	if pathErr, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = pathErr.Err
	}
	return spec.Fault{File: f.Path, Message: "cannot be read: " + cause.Error()}
}

// Files reads the problem and track files under a folder, in the order of their
// names. It skips hidden folders, editors' files, and YAML in a problem's own folder that is no problem.
func Files(root string) []File {
	files := filesOf(os.DirFS(root), root)
	for i, file := range files {
		files[i].Folder = confined(filepath.Dir(file.Path))
	}
	return withoutStrayYAML(files)
}

// SlugsIn lists the slugs of a folder's problems, without loading them.
func SlugsIn(root string) []string { return slugsOf(Files(root)) }

func slugsOf(files []File) (slugs []string) {
	for _, file := range files {
		if slug, err := spec.Slug(file.Path); err == nil && spec.IsProblemFile(file.Path) {
			slugs = append(slugs, slug)
		}
	}
	return slugs
}

// filesOf prefixes the names in fsys with root.
func filesOf(fsys fs.FS, root string) (files []File) {
	// The callback keeps every error with its file, so the walk has none to return.
	_ = fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		file := File{Path: filepath.Join(root, filepath.FromSlash(name)), Err: err}
		switch {
		case file.Err != nil:
			files = append(files, file)
		case entry.IsDir() && name != "." && spec.IsSkippedFolder(entry.Name()):
			return fs.SkipDir
		case !entry.IsDir() && (spec.IsProblemFile(name) || spec.IsTrackFile(name)):
			file.Data, file.Err = spec.ReadFile(fsys, name)
			file.Folder, _ = fs.Sub(fsys, path.Dir(name)) // The walk gives only valid paths.
			files = append(files, file)
		}
		return nil
	})
	return files
}

// folderTracks maps each folder that has a description to its track's slug.
type folderTracks map[string]string

// of returns the track of the nearest described folder around a file.
func (ft folderTracks) of(file string) string { return nearest(ft, file) }

// nearest returns the value of the nearest folder around a file that has one.
func nearest[T any](byFolder map[string]T, file string) (none T) {
	for dir := range foldersAround(file) {
		if value, found := byFolder[dir]; found {
			return value
		}
	}
	return none
}

// foldersAround yields the folders of a path, innermost first.
func foldersAround(path string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for dir := filepath.Dir(path); dir != path && yield(dir); {
			path, dir = dir, filepath.Dir(dir)
		}
	}
}
