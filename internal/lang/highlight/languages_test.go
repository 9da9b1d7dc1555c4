package highlight_test

import (
	"regexp"
	"testing"

	"github.com/fore-judge/fore/internal/lang/highlight"
)

func TestOtherLanguages(t *testing.T) {
	spans := regexp.MustCompile(`<span class="hl-(\w+)">|(</span>)`)
	for _, c := range []struct{ language, source, want string }{
		{"yaml", "a: <b> # c\n- d: 'e'\n", "[builtin a]: &lt;b&gt;[comment  # c]\n- [builtin d]: [string &#39;e&#39;]\n"},
		{"yaml", "a: |\n  b: it's # text\n\nc: |\n  var x\nd:", "[builtin a]: |\n  b: it&#39;s # text\n\n[builtin c]: |\n  [keyword var] x\n[builtin d]:"},
		{"sh", `echo "#" a#b # c`, `echo [string &#34;#&#34;] a#b[comment  # c]`},
		{"console", "$ ls\n# out", "[comment $ ][func ls]\n# out"},
		{"json", `[1]`, `[[number 1]]`},
		{"text", "<func>", "&lt;func&gt;"},
	} {
		got := spans.ReplaceAllStringFunc(highlight.As(c.language, c.source), func(tag string) string {
			if class := spans.FindStringSubmatch(tag)[1]; class != "" {
				return "[" + class + " "
			}
			return "]"
		})
		if got != c.want {
			t.Errorf("%s %q gave\n%q, want\n%q", c.language, c.source, got, c.want)
		}
	}
}
