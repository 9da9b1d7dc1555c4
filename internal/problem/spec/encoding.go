package spec

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode"
	"unicode/utf8"

	xunicode "golang.org/x/text/encoding/unicode"
)

// Read reads a problem file, but no more of it than Parse needs to refuse it as too large.
func Read(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, MaxBytes+1)) }

// ReadFile is Read for a named file. It refuses pipes and devices, which could block.
func ReadFile(fsys fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", name)
	}
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return Read(file)
}

// normalize returns a file as UTF-8 with LF line endings and no byte-order mark.
func (d *decoder) normalize(data []byte) (text string, ok bool) {
	if len(data) <= MaxBytes {
		data = fromUTF16(data)
	}
	if len(data) > MaxBytes {
		d.failAt(Position{}, "the file is too large: the limit is %d KiB", MaxBytes>>10)
		return "", false
	}
	text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(strings.TrimLeft(string(data), "\ufeff"))
	for number, line := range strings.Split(text, "\n") {
		if cause := unreadable(line); cause != "" {
			d.failAt(Position{Line: number + 1}, "%s; save the file as UTF-8 text", cause)
			return "", false
		}
	}
	return text, true
}

// fromUTF16 recognises UTF-16 by its mark, or by the zero half of a first ASCII character.
func fromUTF16(data []byte) []byte {
	var order xunicode.Endianness
	switch {
	case len(data) < 2:
		return data
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}) || data[0] != 0 && data[1] == 0:
		order = xunicode.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}) || data[0] == 0 && data[1] != 0:
		order = xunicode.BigEndian
	default:
		return data
	}
	decoded, err := xunicode.UTF16(order, xunicode.IgnoreBOM).NewDecoder().Bytes(data)
	if err != nil {
		return data
	}
	return decoded
}

func unreadable(line string) string {
	if !utf8.ValidString(line) {
		return "this line is in an encoding other than UTF-8, perhaps Windows-1252"
	}
	for _, r := range line {
		if r == 0 {
			return "this line holds a zero byte, so the file is binary or UTF-32"
		}
		if unicode.IsControl(r) && r != '\t' {
			return fmt.Sprintf("this line holds the control character %U", r)
		}
	}
	return ""
}
