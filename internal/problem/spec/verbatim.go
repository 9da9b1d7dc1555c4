package spec

import (
	"io/fs"
	"strings"
	"unsafe"
)

// Verbatim is text that keeps all its white space, as a string whatever YAML takes it for.
func (d *Decoder) Verbatim(into *Literal) Shape {
	return Shape{func(l Literal) {
		if l.Kind == ListLiteral || l.Kind == MapLiteral {
			d.scalarText(l)
		}
		if spaced := l.asTyped().spaced; spaced != "" {
			l.Text = spaced
		} else if l.Kind == StringLiteral || l.Kind == NullLiteral {
			d.doubtValue(l)
		}
		*into = Literal{Position: l.Position, Kind: StringLiteral, Text: l.Text}
	}, func() schema { return schema{Type: []string{"string", "number", "boolean"}} }}
}

// HasFile reports whether there is a file of that name beside the problem.
func (d *Decoder) HasFile(name string) bool {
	if d.folder == nil {
		return false
	}
	_, err := fs.Lstat(d.folder, name)
	return err == nil
}

// FileText is TextFile as a string that may be megabytes long. With wholeLines,
// a last line gets its newline if it lacks one.
func (d *Decoder) FileText(key, name string, wholeLines bool) (Literal, bool) {
	text, ok := d.TextFile(key, name)
	if wholeLines && text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	data := d.files[name]
	if string(data) == text {
		// The problem keeps its files, and never changes them, so a clean one need not be held twice.
		text = unsafe.String(unsafe.SliceData(data), len(data))
	} else {
		data = []byte(text)
	}
	return Literal{Position: d.places.locate(key, 0, 0), Kind: StringLiteral, Text: text, digest: DigestOf(File{Data: data})}, ok
}
