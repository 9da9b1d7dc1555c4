package spec

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fore-judge/fore/internal/base/plaintext"
)

// Read reads a problem file, but no more of it than Parse needs to refuse it as too large.
func Read(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, MaxBytes+1)) }

// ReadFile is Read for a named file.
func ReadFile(fsys fs.FS, name string) ([]byte, error) { return readAtMost(fsys, name, MaxBytes) }

// readAtMost reads one byte past the limit, to show that a file is too large.
// It refuses pipes and devices, which could block.
func readAtMost(fsys fs.FS, name string, limit int64) ([]byte, error) {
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
	return io.ReadAll(io.LimitReader(file, limit+1))
}

// decodeText returns a file as UTF-8 with LF line endings and no byte-order mark.
func (d *Decoder) decodeText(data []byte) (text string, ok bool) {
	text, err := plaintext.Decode(data)
	if len(data) > MaxBytes || len(text) > MaxBytes {
		d.failAt(Position{}, "the file is too large: the limit is %d KiB", MaxBytes>>10)
		return "", false
	}
	if flaw, found := errors.AsType[*plaintext.Error](err); found {
		d.failAt(Position{Line: flaw.Line}, "this line %s", flaw.Cause)
		return "", false
	}
	text = strings.ReplaceAll(text, "\r", "\n") // To YAML, that too ends a line.
	if at := strings.IndexFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\t' && r != '\n' }); at >= 0 {
		control, _ := utf8.DecodeRuneInString(text[at:])
		d.failAt(Position{Line: 1 + strings.Count(text[:at], "\n")}, "this line holds the control character %U; remove it", control)
		return "", false
	}
	return text, true
}
