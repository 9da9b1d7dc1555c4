package highlight

import (
	"html"
	"regexp"
	"strings"
	"sync"
)

// As is HTML for the language that a Markdown fence names: go, json, yaml, sh or console. Any other is left plain.
func As(language, source string) string {
	switch language {
	case "go", "json":
		return HTML(source)
	case "yaml":
		return yaml(source)
	case "sh":
		return eachLine(source, quotesAndComments)
	case "console":
		return eachLine(source, func(line string) string {
			if command, typed := strings.CutPrefix(line, "$ "); typed {
				return span("comment", "$ ") + `<span class="hl-func">` + quotesAndComments(command) + "</span>"
			}
			return html.EscapeString(line)
		})
	}
	return html.EscapeString(source)
}

func span(class, text string) string {
	return `<span class="hl-` + class + `">` + html.EscapeString(text) + "</span>"
}

func eachLine(source string, markup func(line string) string) string {
	lines := strings.Split(source, "\n")
	for i, line := range lines {
		lines[i] = markup(line)
	}
	return strings.Join(lines, "\n")
}

type patterns struct{ quoteOrComment, key, goCode *regexp.Regexp }

var known = sync.OnceValue(func() patterns {
	return patterns{
		quoteOrComment: regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\B'[^']*'|(?:^|\s)#.*`),
		key:            regexp.MustCompile(`^( *(?:- +)?)(\w[\w -]*)(:(?: .*)?)$`),
		goCode:         regexp.MustCompile(`^\s*(func|type|var|const|import|package)\b`),
	}
})

func quotesAndComments(line string) string {
	var out strings.Builder
	done := 0
	for _, at := range known().quoteOrComment.FindAllStringIndex(line, -1) {
		class := "comment"
		if first := line[at[0]]; first == '"' || first == '\'' {
			class = "string"
		}
		out.WriteString(html.EscapeString(line[done:at[0]]) + span(class, line[at[0]:at[1]]))
		done = at[1]
	}
	return out.String() + html.EscapeString(line[done:])
}

// yaml marks keys, quoted text and comments, and the values that are Go as Go.
func yaml(source string) string {
	var out strings.Builder
	for lines := strings.SplitAfter(source, "\n"); len(lines) > 0; {
		line, ended := strings.CutSuffix(lines[0], "\n")
		lines = lines[1:]
		depth, value := indent(line), line
		if parts := known().key.FindStringSubmatch(line); parts != nil {
			out.WriteString(parts[1] + span("builtin", parts[2]) + ":")
			depth, value = len(parts[1]), parts[3][1:]
		}
		out.WriteString(goOr(quotesAndComments, value))
		if ended {
			out.WriteByte('\n')
		}
		if opener, _, _ := strings.Cut(strings.TrimLeft(value, " -"), " "); strings.HasPrefix(opener, "|") || strings.HasPrefix(opener, ">") {
			size := 0
			for size < len(lines) && (indent(lines[size]) > depth || strings.TrimSpace(lines[size]) == "") {
				size++
			}
			out.WriteString(goOr(html.EscapeString, strings.Join(lines[:size], "")))
			lines = lines[size:]
		}
	}
	return out.String()
}

func indent(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func goOr(otherwise func(string) string, text string) string {
	if known().goCode.MatchString(text) {
		return HTML(text)
	}
	return otherwise(text)
}
