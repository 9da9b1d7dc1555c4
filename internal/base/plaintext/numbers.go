package plaintext

import (
	"regexp"
	"sync"
)

var number = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`0x[0-9a-f]+|-?\d+([.,]\d+)*(e[-+]?\d+)?`) })

// WithoutNumbers puts # for each number, so that messages that differ only in those are equal.
func WithoutNumbers(text string) string { return number().ReplaceAllString(text, "#") }
