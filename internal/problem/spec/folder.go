package spec

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"testing/fstest"
	"unicode"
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

// FolderOf returns files as a folder for ParseIn, or nil if there are none.
func FolderOf(files []File) fs.FS {
	if len(files) == 0 {
		return nil
	}
	folder := fstest.MapFS{}
	for _, file := range files {
		folder[file.Name] = &fstest.MapFile{Data: file.Data}
	}
	return folder
}

// CleanPath tidies a path as people write it, and reports whether it stays in its folder.
func CleanPath(written string) (name string, inside bool) {
	name = path.Clean(strings.ReplaceAll(strings.TrimSpace(written), `\`, "/"))
	return name, fs.ValidPath(name) && !strings.Contains(name, ":")
}

// matching returns the paths that a name or pattern stands for. Letter case counts only if something
// matches with it, since it does not count on the Windows or macOS where the folder may have been made.
func matching(folder fs.FS, pattern string) ([]string, error) {
	if _, err := fs.Lstat(folder, pattern); err == nil {
		return []string{pattern}, nil // A name may have brackets in it.
	}
	if matches, err := fs.Glob(folder, pattern); err != nil || len(matches) > 0 {
		return matches, err
	}
	return fs.Glob(folder, inAnyCase(pattern))
}

// inAnyCase turns a*.in into [aA]*.[iI][nN].
func inAnyCase(pattern string) string {
	var loose strings.Builder
	inClass := false
	for _, r := range pattern {
		inClass = r == '[' || inClass && r != ']'
		if lower, upper := unicode.ToLower(r), unicode.ToUpper(r); lower != upper && !inClass {
			fmt.Fprintf(&loose, "[%c%c]", lower, upper)
		} else {
			loose.WriteRune(r)
		}
	}
	return loose.String()
}
