package markdown

import (
	"strings"
	"testing"
)

func TestRender(t *testing.T) {
	for source, want := range map[string]string{
		"# Title":                            "<h2>Title</h2>",
		"<script>alert(1)</script>":          "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>",
		"a <img src=x onerror=y> b":          "<p>a &lt;img src=x onerror=y&gt; b</p>",
		"[a](https://go.dev/?a=1&b=\"2)":     `<p><a href="https://go.dev/?a=1&amp;b=%222" rel="nofollow ugc">a</a></p>`,
		"[a](/problems/choose)":              `<p><a href="/problems/choose" rel="nofollow ugc">a</a></p>`,
		"[a](JavaScript:alert(1))":           "<p>a</p>",
		"[a](java&#115;cript&colon;alert())": "<p>a</p>",
		"[a](data:text/html,x)":              "<p>a</p>",
		"<javascript:alert(1)>":              "<p>javascript:alert(1)</p>",
		"![cat](https://go.dev/cat.png)":     `<p><a href="https://go.dev/cat.png" rel="nofollow ugc">cat</a></p>`,
		"```go\nreturn\n```":                 "<pre class=\"code\" tabindex=\"0\"><code><span class=\"hl-keyword\">return</span>\n</code></pre>",
		"```\" onclick=\"x\n<b>\n```":        "<pre class=\"code\" tabindex=\"0\"><code>&lt;b&gt;\n</code></pre>",

		"$a_1 * b_2 < c*d$":    `<p><span class="math">a_1 * b_2 &lt; c*d</span></p>`,
		"$a +\nb$":             "<p><span class=\"math\">a +\nb</span></p>",
		`$\$2$`:                `<p><span class="math">\$2</span></p>`,
		"so $$ x $$":           `<p>so <span class="math display"> x </span></p>`,
		"$$\na\n- b\n$$\ntext": "<div class=\"math display\">a\n- b\n</div>\n<p>text</p>",
		"from $2 to $100":      "<p>from $2 to $100</p>",
		"$2-$4":                "<p>$2-$4</p>",
		"$2 for `a$`":          "<p>$2 for <code>a$</code></p>",
		`\$x\$`:                "<p>$x$</p>",
		"$$":                   `<div class="math display"></div>`,
	} {
		if got := strings.TrimSpace(Render(source)); got != want {
			t.Errorf("%q\n got %q\nwant %q", source, got, want)
		}
	}
}

func TestTablesAlignWithoutStyleAttributes(t *testing.T) {
	if got := Render("| a |\n|--:|\n| 1 |"); !strings.Contains(got, `<td align="right">1</td>`) {
		t.Error(got)
	}
}

func TestTextPastTheLimitsIsShownVerbatim(t *testing.T) {
	for name, source := range map[string]string{
		"size":       strings.Repeat("a", maxBytes+1),
		"quotes":     strings.Repeat(">", 5000),
		"lists":      strings.Repeat("- ", 5000),
		"brackets":   strings.Repeat("[a](", 5000),
		"emphasis":   strings.Repeat("*a _", 5000),
		"table":      strings.Repeat("|a", 500) + "\n" + strings.Repeat("|-", 500) + strings.Repeat("\na", 500),
		"references": "[a]: /" + strings.Repeat("x", 1900) + strings.Repeat("\n\n[a]", 5000),
	} {
		if got := Render(source + "<b>"); !strings.HasPrefix(got, `<p class="verbatim">`) || !strings.HasSuffix(got, "&lt;b&gt;</p>\n") {
			t.Errorf("%s: %.80s", name, got)
		}
	}
}
