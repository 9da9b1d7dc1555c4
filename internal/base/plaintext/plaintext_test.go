package plaintext_test

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/base/plaintext"
)

func TestFilesDecodeAlikeHoweverTheyWereSaved(t *testing.T) {
	for _, data := range []string{
		"a\né", "a\r\né", "a\ré", "a\r\r\né", "\ufeffa\né", "\ufeff\ufeffa\né\x1a",
		"\xff\xfea\x00\r\x00\n\x00\xe9\x00", "\xfe\xff\x00a\x00\n\x00\xe9",
	} {
		if got, err := plaintext.Decode([]byte(data)); got != "a\né" || err != nil {
			t.Errorf("%q gave %q, %v", data, got, err)
		}
	}
}

func TestWhatIsNotTextNamesItsLineAndCause(t *testing.T) {
	for data, want := range map[string]string{
		"a\nR\xe9sum\xe9":       "line 2 is in an encoding other than UTF-8",
		"\ufeffa\nR\xe9sum\xe9": "line 2 is in an encoding other than UTF-8",
		"a\x00\n\x00\xe9\x00":   "line 1 holds a zero byte",
	} {
		if text, err := plaintext.Decode([]byte(data)); err == nil || !strings.HasPrefix(err.Error(), want) || text == "" {
			t.Errorf("%q gave %q, %v; want %q", data, text, err, want)
		}
	}
}

func TestShorten(t *testing.T) {
	for text, want := range map[string]string{"abcd": "abcd", "abcde": "abcd…", "abcé": "abc…", "a😀": "a…", "a\xffb": "a\uFFFDb"} {
		if got := plaintext.Shorten(text, 4); got != want {
			t.Errorf("Shorten(%q, 4) = %q, want %q", text, got, want)
		}
	}
}
