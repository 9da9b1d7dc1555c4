package importer

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// maxTextBytes bounds a statement, a setting or a source file that is read.
const maxTextBytes = 1 << 20

// ReadText reads a text file, however it was saved.
func ReadText(fsys fs.FS, name string) (string, error) {
	data, err := ReadFile(fsys, name, maxTextBytes)
	if err != nil {
		return "", err
	}
	text, err := plaintext.Decode(data)
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	return text, nil
}

// ReadFile reads a regular file of at most limit bytes.
func ReadFile(fsys fs.FS, name string, limit int64) ([]byte, error) {
	switch info, err := fs.Stat(fsys, name); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a regular file", name)
	case info.Size() > limit:
		return nil, fmt.Errorf("%s is larger than %d MiB", name, limit>>20)
	}
	return fs.ReadFile(fsys, name)
}

// Exists reports whether there is a file or folder of that name.
func Exists(fsys fs.FS, name string) bool {
	_, err := fs.Stat(fsys, name)
	return err == nil
}

// List writes names as a sentence would: "a, b and c".
func List(names []string) string {
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}

// Few is List for a note, which names at most three.
func Few(names []string) string {
	const most = 3
	if len(names) > most+1 {
		names = append(names[:most:most], fmt.Sprintf("%d more", len(names)-most))
	}
	return List(names)
}

// Literal keeps text from being read as Markdown.
func Literal(text string) string {
	var out strings.Builder
	for _, r := range text {
		if strings.ContainsRune("\\`*_[]<$~|#", r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}

// Link is a Markdown link. With no address it is only the label, and with no label the address.
func Link(label, address string) string {
	if address == "" {
		return Literal(label)
	}
	return "[" + Literal(cmp.Or(label, address)) + "](" + LinkTarget(address) + ")"
}

// LinkTarget writes an address so that it stays one in a Markdown link.
func LinkTarget(address string) string {
	return strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29", "\n", "").Replace(strings.TrimSpace(address))
}

// SetAuthors names the authors under the title, or the first of them if they would not fit.
func (f *File) SetAuthors(names []string) {
	if f.Author = List(names); len(f.Author) > spec.MaxTitle {
		f.Author = plaintext.Shorten(names[0], spec.MaxTitle/2) + " and others"
	}
}

// SetTags keeps as many of the words as a problem may have.
func (f *File) SetTags(words []string) {
	for _, word := range words {
		if word = strings.TrimSpace(word); word != "" && len(word) <= spec.MaxWord && len(f.Tags) < spec.MaxTags && !slices.Contains(f.Tags, word) {
			f.Tags = append(f.Tags, word)
		}
	}
}
