package spec

import (
	"crypto/sha256"
	"encoding/hex"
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

// File is a file beside a problem's YAML. Its Name is its slash-separated path from there.
type File struct {
	Name string
	Data []byte
}

// DigestOf hashes files, for a Kind's Digest.
func DigestOf(files ...File) string {
	h := sha256.New()
	for _, f := range files {
		fmt.Fprintf(h, "%q %d\n", f.Name, len(f.Data))
		h.Write(f.Data)
	}
	return hex.EncodeToString(h.Sum(nil))
}

// Find returns the names of the files that the value at key stands for, in
// order: one file, those that match a pattern such as tests/*.in, or all under
// a folder. It records a fault if there are none.
func (d *Decoder) Find(key, pattern string) (names []string) {
	pattern, ok := d.inFolder(key, pattern)
	if !ok {
		return nil
	}
	matches, err := fs.Glob(d.folder, pattern)
	if _, statErr := fs.Lstat(d.folder, pattern); statErr == nil {
		matches, err = []string{pattern}, nil // A name may have brackets in it.
	}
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
	name, ok := d.inFolder(key, name)
	if data, known := d.files[name]; known || !ok || d.filesRefused {
		return File{name, data}, known
	}
	data, err := readAtMost(d.folder, name, MaxFileBytes)
	d.fileBytes += len(data)
	switch {
	case err != nil:
		d.Fail(key, "cannot read %q: %v", name, causeOf(err))
	case len(data) > MaxFileBytes:
		d.Fail(key, "%q is larger than %d MiB", name, MaxFileBytes>>20)
	case len(d.files) == MaxFiles || d.fileBytes > MaxFilesBytes:
		d.filesRefused = true
		d.Fail(key, "a problem may use at most %d files, of %d MiB in all", MaxFiles, MaxFilesBytes>>20)
	default:
		d.files[name] = data
		return File{name, data}, true
	}
	return File{}, false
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

// inFolder tidies a path as people write it, and refuses one that leaves the problem's folder.
func (d *Decoder) inFolder(key, written string) (name string, ok bool) {
	name = path.Clean(strings.ReplaceAll(strings.TrimSpace(written), `\`, "/"))
	switch {
	case !fs.ValidPath(name) || strings.Contains(name, ":"):
		d.Fail(key, "%q is outside the problem's folder", abbreviate(written))
	case d.folder == nil:
		d.Fail(key, "names the file %q, but the problem came with no files; upload its folder as a zip", abbreviate(written))
	default:
		return name, true
	}
	return name, false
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
