// Package latex turns the LaTeX of a problem's statement into Markdown. Math is
// kept as TeX, which the page typesets.
package latex

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/fore-judge/fore/internal/problem/importer"
)

// maxDepth bounds the nesting of groups and environments.
const maxDepth = 100

// Document is a converted statement.
type Document struct {
	Markdown string
	// Title is the argument of \problemname, as plain text.
	Title string
	// Unknown names the commands and environments that were left out. Their text is kept.
	Unknown []string
}

// Convert converts a statement. image gives the address of a picture that it
// includes, or nothing to leave the picture out.
func Convert(source string, image func(name string) string) Document {
	c := &converter{rest: source, image: image}
	text := c.until()
	text = regexp.MustCompile(`(?m)^[ \t]+$`).ReplaceAllString(text, "")
	text = regexp.MustCompile(`\n{3,}`).ReplaceAllString(text, "\n\n")
	c.Markdown = strings.ReplaceAll(strings.TrimSpace(text), keptBreak, "\n")
	return c.Document
}

// keptBreak stands for a line break in code, where blank lines must survive the tidying.
const keptBreak = "\x00"

type converter struct {
	Document
	rest  string
	image func(name string) string
	depth int
	// code says that the text goes between backquotes, where nothing is escaped.
	code bool
}

func (c *converter) skip(prefix string) (found bool) {
	c.rest, found = strings.CutPrefix(c.rest, prefix)
	return found
}

// at reports whether one of the stops comes next. \item is not the start of \itemsep.
func (c *converter) at(stops ...string) bool {
	return slices.ContainsFunc(stops, func(stop string) bool {
		after, found := strings.CutPrefix(c.rest, stop)
		wordGoesOn := isLetter(stop[len(stop)-1]) && after != "" && isLetter(after[0])
		return found && !wordGoesOn
	})
}

func isLetter(b byte) bool { return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' }

// until converts up to a stop, the end of the group or that of the environment, and takes none of those.
func (c *converter) until(stops ...string) string {
	if c.depth++; c.depth > maxDepth {
		c.unknown(fmt.Sprintf("nesting more than %d deep", maxDepth))
		c.rest = ""
	}
	defer func() { c.depth-- }()
	var out strings.Builder
	for c.rest != "" && !c.at(stops...) && (c.depth == 1 || !c.at("}", `\end`)) {
		piece := c.next(stops)
		if strings.HasSuffix(out.String(), "\n") || out.Len() == 0 && c.depth == 1 {
			piece = strings.TrimLeft(piece, " ")
		}
		out.WriteString(piece)
	}
	return out.String()
}

// typography is TeX's spelling of what Unicode has a character for, the longest first.
var typography = [][2]string{
	{"---", "—"}, {"--", "–"}, {"``", "“"}, {"''", "”"}, {"`", "‘"}, {"<<", "«"}, {">>", "»"}, {"~", "\u00a0"},
}

// markdownCode matches code between backquotes, which authors write out of habit. TeX would close the quote with '.
var markdownCode = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("^`[^`'\\\\\\n]{1,80}`") })

func (c *converter) next(stops []string) string {
	switch {
	case c.skip("%"):
		c.raw("\n")
		return ""
	case c.skip("$$"):
		return displayMath(c.raw("$$"))
	case c.skip("$"):
		return inlineMath(c.raw("$"))
	case !c.code && markdownCode().MatchString(c.rest):
		c.skip("`")
		return codeSpan(c.raw("`"))
	case c.at("{"):
		return c.argument()
	case c.skip("}"):
		return ""
	case c.skip(`\`):
		return c.command(stops)
	}
	if trimmed := strings.TrimLeft(c.rest, " \t\n"); trimmed != c.rest {
		breaks := strings.Count(c.rest[:len(c.rest)-len(trimmed)], "\n")
		c.rest = trimmed
		// A single break becomes a space, lest the next line start with what Markdown takes for a list.
		return [...]string{" ", " ", "\n\n"}[min(breaks, 2)]
	}
	for _, pair := range typography {
		if !c.code && c.skip(pair[0]) {
			return pair[1]
		}
	}
	_, size := utf8.DecodeRuneInString(c.rest)
	character := c.rest[:size]
	c.rest = c.rest[size:]
	return c.literal(character)
}

func (c *converter) literal(text string) string {
	if c.code {
		return text
	}
	return importer.Literal(text)
}

// raw takes the text up to an end that no backslash escapes, and the end.
func (c *converter) raw(end string) string {
	for i := 0; i < len(c.rest); i++ {
		if after, found := strings.CutPrefix(c.rest[i:], end); found {
			text := c.rest[:i]
			c.rest = after
			return text
		}
		if c.rest[i] == '\\' && end == "$" {
			i++
		}
	}
	text := c.rest
	c.rest = ""
	return text
}

// argument converts a group in braces, or else one character.
func (c *converter) argument() string {
	if c.rest = strings.TrimLeft(c.rest, " \t\n"); c.skip("{") {
		defer c.skip("}")
		return c.until()
	}
	if c.rest == "" || c.at("}", `\`) {
		return ""
	}
	return c.next(nil)
}

// rawArgument takes a group in braces as it is written.
func (c *converter) rawArgument() string {
	trimmed := strings.TrimLeft(c.rest, " \t\n")
	depth := 0
	for i := 0; strings.HasPrefix(trimmed, "{") && i < len(trimmed); i++ {
		switch trimmed[i] {
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				c.rest = trimmed[i+1:]
				return trimmed[1:i]
			}
		}
	}
	return ""
}

// option takes what is in square brackets, if anything is.
func (c *converter) option() string {
	if c.skip("[") {
		return c.raw("]")
	}
	return ""
}

func (c *converter) unknown(name string) {
	if !slices.Contains(c.Unknown, name) {
		c.Unknown = append(c.Unknown, name)
	}
}

func inlineMath(tex string) string {
	if tex = strings.Join(strings.Fields(tex), " "); tex == "" {
		return ""
	}
	return "$" + tex + "$"
}

func displayMath(tex string) string {
	return "\n\n$$\n" + strings.Join(strings.Fields(tex), " ") + "\n$$\n\n"
}
