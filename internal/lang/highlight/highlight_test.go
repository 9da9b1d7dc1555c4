package highlight

import (
	"html"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

func TestTokensGetTheirClasses(t *testing.T) {
	got := HTML(`func f(n int) { g(__, 1, "<b>") } // <i>`)
	want := `<span class="hl-keyword">func</span> <span class="hl-func">f</span>(n <span class="hl-builtin">int</span>) { ` +
		`<span class="hl-func">g</span>(<span class="hl-blank">__</span>, <span class="hl-number">1</span>, ` +
		`<span class="hl-string">&#34;&lt;b&gt;&#34;</span>) } <span class="hl-comment">// &lt;i&gt;</span>`
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAnyTextComesThroughWholeAndEscaped(t *testing.T) {
	pieces := []string{"`", `"`, "'", "/*", "*/", "//", "\n", "\r\n", "\\", "<script>", "&", "0x", "1e", "é", "\xff", "\x00", "\ufeff", "for", " ", "(", "//line a:9\n"}
	spans := regexp.MustCompile(`<span class="hl-[a-z]+">|</span>`)
	r := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var source string
		for range r.IntN(12) {
			source += pieces[r.IntN(len(pieces))]
		}
		if got, want := spans.ReplaceAllString(HTML(source), ""), html.EscapeString(strings.ReplaceAll(source, "\r", "")); got != want {
			t.Fatalf("%q became %q", source, got)
		}
	}
}
