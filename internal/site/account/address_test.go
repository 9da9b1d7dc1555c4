package account

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/base/fault"
)

func TestOnlyOnePlainAddressIsClean(t *testing.T) {
	for _, address := range []string{"ada@example.edu", " O'Neil+go@Mail.Example.org\n"} {
		if got, err := CleanAddress(address); err != nil || got != strings.TrimSpace(address) {
			t.Errorf("%q gives %q, %v", address, got, err)
		}
	}
	for _, address := range []string{
		"", "ada", "ada@", "@example.edu", "ada@localhost", "ada@[192.0.2.1]", "Ada <ada@example.edu>", "a@example.edu, b@example.edu",
		"ada@example.edu\r\nBcc: eve@example.org", `"a b"@example.edu`, "adä@example.edu", strings.Repeat("a", 250) + "@example.edu",
	} {
		if got, err := CleanAddress(address); !fault.Is(err, fault.Invalid) {
			t.Errorf("%q gives %q, %v", address, got, err)
		}
	}
}
