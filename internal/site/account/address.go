package account

import (
	"net/mail"
	"strings"
	"unicode"

	"github.com/fore-judge/fore/internal/base/fault"
)

// MaxAddressLength is the length of the longest e-mail address that SMTP carries.
const MaxAddressLength = 254

// CleanAddress returns an e-mail address without the space around it. It fails with Invalid unless
// that is one plain address.
func CleanAddress(address string) (string, error) {
	address = strings.TrimSpace(address)
	if len(address) > MaxAddressLength {
		return "", fault.Newf(fault.Invalid, "An e-mail address can have at most %d characters.", MaxAddressLength)
	}
	if strings.ContainsFunc(address, func(r rune) bool { return r > unicode.MaxASCII }) {
		return "", fault.New(fault.Invalid, "An e-mail address can have only ASCII letters, without accents.")
	}
	parsed, err := mail.ParseAddress(address)
	if _, domain, _ := strings.Cut(address, "@"); err != nil || parsed.Address != address || !strings.Contains(domain, ".") || domain[0] == '[' {
		return "", fault.New(fault.Invalid, "Give one e-mail address, such as name@example.org.")
	}
	return address, nil
}
