package catalog

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/internal/problem/bundle"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// A Source is one of many problems that are to be sent to a class.
type Source struct {
	// Path is the name that faults give. Its last element names the problem.
	Path string
	// Read gives the problem with its files, which are read only now. It refuses with a fault.
	Read func() (bundle.Bundle, error)
	// Skipped, if set, says why this is not taken for a problem. Read is then nil.
	Skipped string
}

// Sources returns the problems among files. One that has a folder to itself, SLUG/SLUG.yaml, comes
// with all that is in it. Any other comes with the files that it uses.
func Sources(format spec.Format, files []File) (sources []Source) {
	files = slices.DeleteFunc(slices.Clone(files), func(f File) bool { return spec.IsTrackFile(f.Path) })
	within := map[string]int{}
	for _, file := range files {
		for dir := range foldersAround(file.Path) {
			within[dir]++
		}
	}
	for _, file := range files {
		absolute, err := filepath.Abs(file.Path)
		alone := err == nil && ownsFolder(absolute) && within[filepath.Dir(file.Path)] == 1
		sources = append(sources, Source{Path: file.Path, Read: func() (bundle.Bundle, error) { return file.bundle(format, alone) }})
	}
	return sources
}

func (f File) bundle(format spec.Format, wholeFolder bool) (b bundle.Bundle, err error) {
	b = bundle.Bundle{FileName: filepath.Base(f.Path), Zipped: true}
	if f.Err != nil {
		return b, fault.Newf(fault.Invalid, "It %s.", f.Fault().Message)
	} else if b.FileName == "problem.yaml" && !spec.LooksLikeProblem(f.Data) {
		return b, fault.New(fault.Invalid, "It has no statement. If this is a Kattis package, convert it with judge import kattis.")
	}
	b.YAML, _ = plaintext.Decode(f.Data) // The loader reports what is not text, with its line.
	if p, _ := format.ParsePartly(f.Folder, f.Path, f.Data); p != nil {
		b.Files = slices.DeleteFunc(slices.Clone(p.Files), func(used spec.File) bool { return used.Name == b.FileName })
	}
	if wholeFolder {
		err = addUnused(&b, f.Folder)
	}
	return b, err
}

// addUnused adds a folder's other files, such as a licence, but none that are hidden.
func addUnused(b *bundle.Bundle, folder fs.FS) error {
	have, size := map[string]bool{b.FileName: true}, 0
	for _, file := range b.Files {
		have[file.Name], size = true, size+len(file.Data)
	}
	return fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		var info fs.FileInfo
		if err == nil {
			info, err = entry.Info()
		}
		switch hidden := name != "." && strings.HasPrefix(path.Base(name), "."); {
		case err != nil:
			return unreadable(name)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || have[name] || !entry.Type().IsRegular():
			return nil
		}
		if size += int(info.Size()); size > spec.MaxFilesBytes || len(b.Files) >= spec.MaxFiles {
			return fault.Newf(fault.TooLarge, "Its folder holds more than %s, or more than %s.", words.Count(spec.MaxFiles, "file"), words.Bytes(spec.MaxFilesBytes))
		}
		data, err := fs.ReadFile(folder, name)
		if err != nil {
			return unreadable(name)
		}
		b.Files = append(b.Files, spec.File{Name: name, Data: data})
		return nil
	})
}

func unreadable(name string) error {
	return fault.Newf(fault.Invalid, "Beside it, %q is damaged or cannot be read.", name)
}
