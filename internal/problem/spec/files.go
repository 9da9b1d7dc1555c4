package spec

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
)

// Bounds on the files beside a problem's YAML that it may use.
const (
	MaxFileBytes  = 8 << 20
	MaxFiles      = 2000
	MaxFilesBytes = 64 << 20
)

// Find returns the names of the files that the value at key stands for, in
// order: one file, those that match a pattern such as tests/*.in, or all under
// a folder. It records a fault if there are none.
func (d *Decoder) Find(key, pattern string) (names []string) {
	pattern, err := d.inFolder(pattern)
	if err != nil {
		d.Fail(key, "%v", err)
		return nil
	}
	matches, err := matching(d.folder, pattern)
	for i := 0; i < len(matches) && err == nil; i++ {
		err = fs.WalkDir(d.folder, matches[i], func(name string, entry fs.DirEntry, err error) error {
			switch hidden := name != pattern && strings.HasPrefix(path.Base(name), "."); {
			case err != nil:
				return err
			case len(names) > MaxFiles:
				return fs.SkipAll
			case hidden && entry.IsDir():
				return fs.SkipDir
			case !hidden && !entry.IsDir():
				names = append(names, name)
			}
			return nil
		})
	}
	if err != nil {
		d.Fail(key, "cannot read %q: %v", pattern, causeOf(err))
	} else if len(names) == 0 {
		d.Fail(key, "no file beside the problem matches %q", pattern)
	}
	return names
}

// File reads a file that the value at key names, and counts it among the
// problem's Files. It records a fault if it cannot.
func (d *Decoder) File(key, name string) (File, bool) {
	toldAlready := d.filesRefused
	file, err := d.readFile(name)
	if err != nil && !toldAlready {
		d.Fail(key, "%v", err)
	}
	return file, err == nil
}

func (d *Decoder) readFile(written string) (File, error) {
	name, err := d.inFolder(written)
	if err != nil {
		return File{}, err
	}
	if matches, _ := matching(d.folder, name); len(matches) == 1 && strings.EqualFold(matches[0], name) {
		name = matches[0]
	}
	if data, known := d.files[name]; known {
		return File{name, data}, nil
	}
	if !d.filesRefused {
		data, err := readAtMost(d.folder, name, MaxFileBytes)
		d.fileBytes += len(data)
		d.filesRefused = len(d.files) == MaxFiles || d.fileBytes > MaxFilesBytes
		switch {
		case err != nil:
			return File{}, fmt.Errorf("cannot read %q: %w", name, causeOf(err))
		case len(data) > MaxFileBytes:
			return File{}, fmt.Errorf("%q is larger than %d MiB", name, MaxFileBytes>>20)
		case !d.filesRefused:
			d.files[name] = data
			return File{name, data}, nil
		}
	}
	return File{}, fmt.Errorf("a problem may use at most %d files, of %d MiB in all", MaxFiles, MaxFilesBytes>>20)
}

// TextFile is File for text, which it returns as UTF-8 with plain line feeds.
func (d *Decoder) TextFile(key, name string) (string, bool) {
	file, ok := d.File(key, name)
	text, err := plaintext.Decode(file.Data)
	if err != nil {
		d.Fail(key, "in %q, %v", name, err)
	}
	return text, ok && err == nil
}

// inFolder tidies a path, and refuses one that leaves the problem's folder.
func (d *Decoder) inFolder(written string) (string, error) {
	name, inside := CleanPath(written)
	switch {
	case !inside:
		return "", fmt.Errorf("%q is outside the problem's folder", abbreviate(written))
	case d.folder == nil:
		return "", fmt.Errorf("it names the file %q, but the problem came with no files; upload its folder as a zip", abbreviate(written))
	}
	return name, nil
}

// usedFiles lists the files that were read, by name.
func (d *Decoder) usedFiles() (files []File) {
	for _, name := range slices.Sorted(maps.Keys(d.files)) {
		files = append(files, File{name, d.files[name]})
	}
	return files
}

// causeOf leaves out the path, which may be one on the server.
func causeOf(err error) error {
	for {
		pathErr, ok := errors.AsType[*fs.PathError](err)
		if !ok {
			return err
		}
		err = pathErr.Err
	}
}
