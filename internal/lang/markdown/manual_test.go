package markdown_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/lang/markdown"
)

func TestAManualPageHasGitHubsAnchorsAndItsOwnLinks(t *testing.T) {
	const source = "# YAML's traps\n\nSee [here](a.md) and [there](b.go).\n\n## The `a_b` key, twice\n\n| x |\n|--:|\n| <y> |\n\n### The a_b key twice\n\n- one\n- two\n"
	page, err := markdown.RenderManual([]byte(source), func(destination string) string { return map[string]string{"a.md": "/a"}[destination] })
	want := []markdown.Section{
		{ID: "yamls-traps", Title: "YAML's traps", Text: "See here and there. ", Level: 1},
		{ID: "the-a_b-key-twice", Title: "The a_b key, twice", Text: "x <y> ", Level: 2},
		{ID: "the-a_b-key-twice-1", Title: "The a_b key twice", Text: "one two ", Level: 3},
	}
	if err != nil || !slices.Equal(page.Sections, want) {
		t.Errorf("got %+v, %v", page.Sections, err)
	}
	for _, part := range []string{`<a href="/a">here</a> and there.`, `<h3 id="the-a_b-key-twice-1">`, `<td align="right">&lt;y&gt;</td>`, "</tbody>\n</table></div>"} {
		if !strings.Contains(page.HTML, part) {
			t.Errorf("%s\nlacks %s", page.HTML, part)
		}
	}
	if _, err := markdown.RenderManual([]byte("## Untitled"), nil); err == nil {
		t.Error("a page without a title was taken")
	}
}
