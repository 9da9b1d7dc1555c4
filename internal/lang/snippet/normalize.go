package snippet

import (
	"bytes"
	"strings"

	"golang.org/x/text/encoding/unicode"
)

// Normalize returns a file's text as UTF-8 with plain line feeds, however an
// editor saved it. Lines and columns stay as the editor shows them.
func Normalize(data []byte) string {
	if bytes.HasPrefix(data, []byte{0xFF, 0xFE}) || bytes.HasPrefix(data, []byte{0xFE, 0xFF}) {
		if decoded, err := unicode.UTF16(unicode.BigEndian, unicode.ExpectBOM).NewDecoder().Bytes(data); err == nil {
			data = decoded
		}
	}
	text := strings.TrimSuffix(strings.TrimLeft(string(data), "\uFEFF"), "\x1a")
	if !strings.Contains(text, "\n") {
		return strings.ReplaceAll(text, "\r", "\n")
	}
	return strings.ReplaceAll(text, "\r\n", "\n")
}
