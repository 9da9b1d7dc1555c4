package archive

import (
	"archive/zip"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"github.com/fore-judge/fore/internal/base/fault"
)

const maxNameBytes = 400

// leavesFolder matches a path that is absolute, names a drive, or goes up.
var leavesFolder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^/|^[A-Za-z]:|(^|/)\.\.(/|$)`) })

// tidyName returns an entry's path as an author would type it.
func tidyName(name string) (string, error) {
	if len(name) > maxNameBytes {
		return "", fault.Newf(fault.Invalid, "In the zip, the path that starts %.40q is longer than %d bytes.", name, maxNameBytes)
	}
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // The format's own encoding, in which any byte is valid.
	}
	// macOS writes an accent apart from its letter.
	name = norm.NFC.String(strings.ReplaceAll(name, `\`, "/"))
	if leavesFolder().MatchString(name) {
		return "", fault.Newf(fault.Invalid, "In the zip, the path %q leaves the folder.", name)
	}
	if name = path.Clean(name); !isClutter(name) && strings.ContainsFunc(name, unicode.IsControl) {
		return "", fault.Newf(fault.Invalid, "In the zip, the path %q holds a control character. Rename the file.", name)
	}
	return name, nil
}

// isClutter reports whether a file manager or Git, rather than the author, put a path there.
func isClutter(name string) bool {
	return slices.ContainsFunc(strings.Split(strings.ToLower(name), "/"), func(part string) bool {
		return strings.HasPrefix(part, "._") || slices.Contains([]string{"__macosx", ".ds_store", "icon\r", "thumbs.db", "desktop.ini", ".git"}, part)
	})
}

// checkDistinct refuses a name that two files have, or a file and a folder.
func checkDistinct(files []*zip.File) error {
	isFile := map[string]bool{}
	for _, file := range files {
		for name := file.Name; name != "."; name = path.Dir(name) {
			if wasFile, seen := isFile[name]; seen && (wasFile || name == file.Name) {
				return fault.Newf(fault.Invalid, "The zip holds %q twice.", name)
			} else if seen {
				break
			}
			isFile[name] = name == file.Name
		}
	}
	return nil
}

// enterTopFolder takes the folders that hold everything off the names, and returns the innermost's name.
func enterTopFolder(files []*zip.File) (name string) {
	for {
		top, _, _ := strings.Cut(files[0].Name, "/")
		if slices.ContainsFunc(files, func(f *zip.File) bool { return !strings.HasPrefix(f.Name, top+"/") }) {
			return name
		}
		name = top
		for _, file := range files {
			file.Name = file.Name[len(top)+1:]
		}
	}
}
