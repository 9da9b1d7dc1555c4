package latex

import (
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/fore-judge/fore/internal/problem/importer"
)

// The marks that go around a command's argument, and around the rest of the group for a declaration.
var (
	styles = sync.OnceValue(func() map[string]string {
		return map[string]string{
			"textbf": "**", "emph": "*", "textit": "*", "textsl": "*", "underline": "*", "sout": "~~", "texttt": "`", "t": "`",
			"textsc": "", "textrm": "", "textsf": "", "textnormal": "", "text": "", "mbox": "", "centerline": "",
		}
	})
	declarations = sync.OnceValue(func() map[string]string {
		return map[string]string{"bf": "**", "bfseries": "**", "it": "*", "em": "*", "itshape": "*", "tt": "`", "ttfamily": "`"}
	})
	symbols = sync.OnceValue(func() map[string]string {
		return map[string]string{
			"ldots": "…", "dots": "…", "textellipsis": "…", "textbackslash": `\`, "textasciitilde": "~", "textasciicircum": "^",
			"textunderscore": "_", "textless": "<", "textgreater": ">", "textbar": "|", "textendash": "–", "textemdash": "—",
			"textquotesingle": "'", "textquotedbl": `"`, "textdegree": "°", "copyright": "©", "euro": "€", "pounds": "£",
			"LaTeX": "LaTeX", "TeX": "TeX", "aa": "å", "AA": "Å", "ae": "æ", "AE": "Æ", "o": "ø", "O": "Ø", "ss": "ß", "l": "ł", "L": "Ł",
			"quad": " ", "qquad": " ", " ": " ", "\n": " ", ",": " ", ";": " ", "-": "", "/": "", "@": "", "!": "", "par": "\n\n",
		}
	})
	// accents holds the combining character of each.
	accents = sync.OnceValue(func() map[string]string {
		return map[string]string{
			"'": "\u0301", "`": "\u0300", "^": "\u0302", `"`: "\u0308", "~": "\u0303", "=": "\u0304", ".": "\u0307",
			"c": "\u0327", "v": "\u030c", "H": "\u030b", "r": "\u030a", "u": "\u0306",
		}
	})
)

// layoutOnly are the commands that only place or size text. Those in dropsArgument take an argument that is no text either.
const (
	layoutOnly = " noindent indent centering raggedright raggedleft hline toprule midrule bottomrule newpage clearpage pagebreak nopagebreak" +
		" smallskip medskip bigskip hfill vfill tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge rm normalfont" +
		" nextsample remainingsamples "
	dropsArgument = " vspace hspace label cline "
)

// command converts what follows a backslash.
func (c *converter) command(stops []string) string {
	name := c.commandName()
	if mark, found := styles()[name]; found {
		return c.styled(mark, c.argument)
	}
	if mark, found := declarations()[name]; found {
		return c.styled(mark, func() string { return c.until(stops...) })
	}
	if symbol, found := symbols()[name]; found {
		return c.literal(symbol)
	}
	if accent, found := accents()[name]; found {
		letter := c.argument()
		if letter == "" && !isLetter(name[0]) {
			return c.literal(name)
		}
		return norm.NFC.String(letter + accent)
	}
	switch {
	case strings.Contains(layoutOnly, " "+name+" "):
		return ""
	case strings.Contains(dropsArgument, " "+name+" "):
		c.rawArgument()
		return ""
	}
	return c.structure(name)
}

// commandName takes a word with the star and spaces after it, or else one character.
func (c *converter) commandName() string {
	length := 0
	for length < len(c.rest) && isLetter(c.rest[length]) {
		length++
	}
	if length == 0 {
		_, length = utf8.DecodeRuneInString(c.rest)
		defer func() { c.rest = c.rest[length:] }()
		return c.rest[:length]
	}
	name := c.rest[:length]
	c.rest = strings.TrimLeft(strings.TrimPrefix(c.rest[length:], "*"), " \t")
	return name
}

// styled keeps spaces outside the marks, where Markdown wants them.
func (c *converter) styled(mark string, content func() string) string {
	outer := c.code
	c.code = outer || mark == "`"
	text := content()
	c.code = outer
	inner := strings.TrimSpace(text)
	if outer || inner == "" {
		return text
	}
	before, after, _ := strings.Cut(text, inner)
	if mark == "`" {
		return before + codeSpan(inner) + after
	}
	return before + mark + inner + mark + after
}

func codeSpan(text string) string {
	if strings.Contains(text, "`") {
		return "`` " + text + " ``"
	}
	return "`" + text + "`"
}

func (c *converter) structure(name string) string {
	switch name {
	case `\`, "newline":
		c.option()
		return "\\\n"
	case "(":
		return inlineMath(c.raw(`\)`))
	case "[":
		return displayMath(c.raw(`\]`))
	case "begin":
		return c.environment(c.rawArgument())
	case "end":
		c.rawArgument()
	case "problemname":
		c.Title = strings.Trim(c.styled("`", c.argument), "` ")
	case "section", "subsection", "subsubsection", "paragraph":
		return heading(2+strings.Count(name, "sub"), c.argument())
	case "verb", "lstinline":
		if c.at("{") {
			return codeSpan(c.rawArgument())
		}
		return codeSpan(c.raw(c.commandName()))
	case "url":
		return importer.Link("", c.rawArgument())
	case "href":
		address := strings.ReplaceAll(c.rawArgument(), `\`, "")
		return "[" + c.argument() + "](" + importer.LinkTarget(address) + ")"
	case "footnote":
		return " (" + strings.TrimSpace(c.argument()) + ")"
	case "epigraph":
		return quote(c.argument() + "\n\n— " + c.argument())
	case "caption":
		return "\n\n" + c.styled("*", c.argument) + "\n\n"
	case "includegraphics":
		c.option()
		return c.picture(c.rawArgument())
	case "illustration":
		c.rawArgument()
		return c.picture(c.rawArgument()) + c.styled("*", c.argument) + "\n\n"
	case "multicolumn", "multicol", "multirow":
		c.rawArgument()
		c.rawArgument()
		return c.argument()
	case "def", "newcommand", "renewcommand":
		c.skipDefinition()
	default:
		if name != "" && !isLetter(name[0]) {
			return c.literal(name)
		}
		c.unknown(`\` + name)
	}
	return ""
}

// skipDefinition passes over a new command. Where it is used, it is reported as unknown.
func (c *converter) skipDefinition() {
	if c.skip(`\`) {
		c.commandName()
	} else {
		c.rawArgument()
	}
	c.raw("{")
	c.rest = "{" + c.rest
	c.rawArgument()
}

func (c *converter) picture(name string) string {
	if address := c.image(strings.TrimSpace(name)); address != "" {
		return "\n\n![](" + importer.LinkTarget(address) + ")\n\n"
	}
	return "\n\n"
}

func heading(level int, text string) string {
	return "\n\n" + strings.Repeat("#", level) + " " + strings.Join(strings.Fields(text), " ") + "\n\n"
}
