package assist

import (
	"go/token"
	"iter"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
)

// endings are what unfinished Go most often lacks: the first is for brackets alone.
func endings() []string {
	return []string{"", " {}", ",", ":", "()", " _", " {", ";", "; {}", " _ {}", ";; {}", "() {}", " = _", "_{}", "(); {}", " _() {}"}
}

// insertions yields the code with what might be missing for the error at an offset, the likeliest first.
func insertions(code marked, at int) iter.Seq[marked] {
	return func(yield func(marked) bool) {
		for _, site := range sites(code, at) {
			for _, text := range additions(code, site) {
				if !yield(code.insert(site, text)) {
					return
				}
			}
		}
	}
}

// sites are where something may be missing. The parser often notices only on a later line.
func sites(code marked, at int) (sites []int) {
	line := code.lineAt(at)
	add := func(site int) {
		if !slices.Contains(sites, site) {
			sites = append(sites, site)
		}
	}
	if code.mark >= 0 && code.mark <= line.To {
		add(code.mark)
		add(endOfCode(code, code.lineAt(code.mark)))
	}
	if above := strings.TrimRight(code.text[:line.From], " \t\r\n"); above != "" {
		add(endOfCode(code, code.lineAt(len(above))))
	}
	add(at)
	add(endOfCode(code, line))
	return sites
}

// endOfCode is the end of a line, or the start of the comment that ends it.
func endOfCode(code marked, line Span) int {
	for t := range gosource.Tokens(code.text[line.From:line.To]) {
		if t.Kind == token.COMMENT && t.Text[1] == '/' {
			return line.From + t.Offset
		}
	}
	return line.To
}

// additions close what the line has opened before a site, and then end it in each way.
func additions(code marked, site int) (texts []string) {
	before := code.text[code.lineAt(site).From:site]
	brackets := closers(before)
	if strings.Count(before, `"`)%2 == 1 {
		brackets = `"` + brackets
	}
	for _, ending := range endings() {
		texts = append(texts, brackets+ending)
	}
	if brackets == "" {
		return append(texts[1:], ")")
	}
	// A bracket may be closed further on.
	return slices.Concat(texts, []string{brackets[:1], " _" + brackets}, endings()[1:])
}

// rewrites lose some of the line that has the error, or make a function of statements that are in none.
func rewrites(code marked, at int) []marked {
	line := code.lineAt(at)
	// The braces keep the lines around in their blocks.
	brace := ""
	switch text := code.text[line.From:line.To]; {
	case strings.Count(text, "{") > strings.Count(text, "}"):
		brace = ";{"
	case strings.Count(text, "{") < strings.Count(text, "}"):
		brace = ";}"
	}
	wrapped := code.insert(line.From, "func _() {")
	if !code.marks(line) {
		return []marked{code.replace(line.From, line.To, strings.TrimPrefix(brace, ";")), wrapped, code.replace(line.From, line.To, "")}
	}
	before := code.text[line.From:code.mark]
	cut := code.replace(code.mark, line.To, closers(before)+brace)
	operand := line.From + len(strings.TrimRightFunc(before, func(r rune) bool { return r == '.' || isWordPart(r) }))
	alone := code.replace(code.mark, line.To, brace).replace(line.From, operand, "")
	return []marked{wrapped, cut, alone, code.replace(code.mark, line.To, closers(before)).insert(line.From, "func _() {")}
}
