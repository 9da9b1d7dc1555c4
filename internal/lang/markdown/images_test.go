package markdown

import (
	"slices"
	"strings"
	"testing"
)

func TestImagesAreThoseShownThatAreNotOnTheWeb(t *testing.T) {
	const source = "![a](a.png) `![b](b.png)` [c](c.png)\n\n> one\n> ![d][d] ![e](https://go.dev/e.png) ![f](//go.dev/f.png)\n\n" +
		"![g](<my g.png>) ![h](img\\h%20.png?raw=1#x) ![i](C:\\i.png)\n\n[d]: d.svg"
	want := []Image{{"a.png", 1}, {"d.svg", 4}, {"my g.png", 6}, {`img\h .png`, 6}, {`C:\i.png`, 6}}
	if got := Images(source); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyImagesWithAnAddressAreShown(t *testing.T) {
	addresses := map[string]string{"a.png": "/1?a&b"}
	for source, want := range map[string]string{
		"![*a* \"b\"\n$c$ &amp;](a.png '<t>')": `<p><img src="/1?a&amp;b" alt="a &#34;b&#34; c &amp;" title="&lt;t&gt;"></p>`,
		"![b](b.png)":                          `<p><a href="b.png" rel="nofollow ugc">b</a></p>`,
		"![a](https://go.dev/a.png)":           `<p><a href="https://go.dev/a.png" rel="nofollow ugc">a</a></p>`,
	} {
		if got := strings.TrimSpace(RenderWithImages(source, addresses)); got != want {
			t.Errorf("%q\n got %s\nwant %s", source, got, want)
		}
	}
}
