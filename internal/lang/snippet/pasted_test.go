package snippet_test

import (
	"testing"

	"github.com/fore-judge/fore/internal/lang/snippet"
)

func TestPastedCodeIsFormattedAsCleanCode(t *testing.T) {
	const clean = "func main() {\n\tprintln(\"\u00a0\", '\u200b', `\n\u00a0~~~`) // a b\n}\n"
	for _, code := range []string{clean, "```go\n" + clean + "```\n", "func\u00a0main() {\n\u00a0\u200bprintln(\"\u00a0\", '\u200b', `\n\u00a0~~~`) // a\u00a0b\n}\n"} {
		if got, rejection := snippet.Format(code); got != clean {
			t.Errorf("%q gives %q, %v", code, got, rejection)
		}
		if got := verdictOn(t, code, nil); got != "ok" {
			t.Errorf("%q as a program: %s", code, got)
		}
	}
}
