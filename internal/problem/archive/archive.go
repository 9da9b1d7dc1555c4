// Package archive reads a zip that anyone may have made as a bounded folder. Nothing is written to disk.
package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"path"
	"strings"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/words"
)

// Limits bound an archive. Sizes are in bytes.
type Limits struct {
	// Packed is the size of the zip itself, and Unpacked that of all its files.
	Packed, Unpacked int
	Files            int
}

// Folder is what a zip holds, less what operating systems add to it.
type Folder struct {
	fs.FS
	// Name is that of the one folder in which everything lay, and which FS is inside. It may be empty.
	Name string
}

const (
	entrySignature = "PK\x01\x02"
	// entriesPerFile leaves room for the entries of folders, and for macOS's twin of each entry.
	entriesPerFile = 4
)

// IsZip reports whether a file is meant to be a zip, going by its name or its first bytes.
func IsZip(name string, data []byte) bool {
	return strings.EqualFold(path.Ext(name), ".zip") || bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("PK\x05\x06"))
}

// Open checks a zip without unpacking it. It refuses with a fault of code Invalid or TooLarge.
// Files are unpacked as they are read, and one that is damaged, or longer than it claims, fails then.
func Open(data []byte, limits Limits) (Folder, error) {
	switch {
	case len(data) > limits.Packed:
		return Folder{}, fault.Newf(fault.TooLarge, "The zip is larger than %s.", words.Bytes(limits.Packed))
	case bytes.Count(data, []byte(entrySignature)) > entriesPerFile*(limits.Files+1):
		// Even listing so many would take long.
		return Folder{}, tooManyFiles(limits)
	}
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return Folder{}, fault.New(fault.Invalid, "The file is not a zip, or it was cut short. Compress the folder again, as a .zip.")
	}
	// The reader lists its files when it is first used as an fs.FS, and so takes these changes.
	if reader.File, err = admit(reader.File, limits); err != nil {
		return Folder{}, err
	}
	if err := checkDistinct(reader.File); err != nil {
		return Folder{}, err
	}
	return Folder{reader, enterTopFolder(reader.File)}, nil
}

// admit returns the entries that are the author's files, under tidy names.
func admit(entries []*zip.File, limits Limits) (files []*zip.File, err error) {
	const encrypted = 1
	room := uint64(limits.Unpacked)
	for _, entry := range entries {
		isFolder := entry.Mode().IsDir() || strings.HasSuffix(entry.Name, `\`)
		if entry.Name, err = tidyName(entry.Name); err != nil {
			return nil, err
		}
		switch {
		case isFolder || isClutter(entry.Name):
			continue
		case !entry.Mode().IsRegular() || entry.Name == ".":
			return nil, fault.Newf(fault.Invalid, "In the zip, %q is a link or a device. Put the file itself there.", entry.Name)
		case entry.Flags&encrypted != 0:
			return nil, fault.New(fault.Invalid, "The zip has a password. Make it again without one.")
		case entry.Method != zip.Store && entry.Method != zip.Deflate:
			return nil, fault.Newf(fault.Invalid, "In the zip, %q is compressed in an unusual way. Make it again with Deflate.", entry.Name)
		case len(files) == limits.Files:
			return nil, tooManyFiles(limits)
		case entry.UncompressedSize64 > room:
			return nil, fault.Newf(fault.TooLarge, "The zip unpacks to more than %s.", words.Bytes(limits.Unpacked))
		}
		files, room = append(files, entry), room-entry.UncompressedSize64
	}
	if len(files) == 0 {
		return nil, fault.New(fault.Invalid, "The zip holds no files.")
	}
	return files, nil
}

func tooManyFiles(limits Limits) error {
	return fault.Newf(fault.TooLarge, "The zip holds more than %s.", words.Count(limits.Files, "file"))
}
