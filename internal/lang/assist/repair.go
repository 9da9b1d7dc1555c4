package assist

import (
	"errors"
	"go/parser"
	"go/scanner"
	"go/token"
	"iter"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
)

const (
	packageClause = "package main\n"
	// repairBudget is how many bytes may be parsed in search of fixes, for the
	// declaration with the mark and again for all others. An attempt counts as at least minAttempt.
	repairBudget = 512 << 10
	minAttempt   = 512
)

// repair makes declarations parse, with as little change as it can. go/parser would
// carry on by itself, but skips whole statements, and most often the one being typed.
func repair(code marked) marked {
	if firstError(code.text) < 0 {
		return code
	}
	var whole strings.Builder
	mark, own, others := -1, repairer{repairBudget}, repairer{repairBudget}
	for _, span := range declarations(code.text) {
		part, r := marked{code.text[span.From:span.To], -1}, &others
		if code.marks(span) {
			part.mark, r = code.mark-span.From, &own
		}
		if part = r.repair(part); part.mark >= 0 {
			mark = whole.Len() + part.mark
		}
		whole.WriteString(part.text + "\n")
	}
	return marked{whole.String(), mark}
}

// declarations goes by the margin rather than by brackets, so that one left open spoils only its own declaration.
func declarations(text string) []Span {
	spans := []Span{{0, len(text)}}
	indented := false
	for t := range gosource.Tokens(text) {
		indented = indented || t.Column > 1 && strings.TrimLeft(text[t.Offset-t.Column+1:t.Offset], " \t") == ""
		begins := t.Kind == token.FUNC || indented && (t.Kind == token.TYPE || t.Kind == token.VAR || t.Kind == token.CONST)
		if begins && t.Column == 1 && t.Offset > 0 {
			spans[len(spans)-1].To = t.Offset
			spans, indented = append(spans, Span{t.Offset, len(text)}), false
		}
	}
	return spans
}

type repairer struct{ budget int }

// repair takes, again and again, the fix after which the parser gets furthest.
func (r *repairer) repair(code marked) marked {
	for left := unparsed(code.text); left > 0; {
		at := len(code.text) + 1 - left
		best, bestLeft := r.best(insertions(code, at), code, left)
		if below := len(code.text) - code.lineAt(at).To; bestLeft > below {
			best, bestLeft = r.best(slices.Values(rewrites(code, at)), best, bestLeft)
		}
		if bestLeft == left {
			return giveUp(code, at)
		}
		code, left = best, bestLeft
	}
	code.text = closed(code.text)
	return code
}

// best returns the first of the fixes that leave least unparsed, unless none improves on the code.
func (r *repairer) best(fixes iter.Seq[marked], code marked, left int) (marked, int) {
	for fixed := range fixes {
		if r.budget -= max(len(fixed.text), minAttempt); r.budget < 0 || left == 0 {
			break
		}
		if fixedLeft := unparsed(fixed.text); fixedLeft < left {
			code, left = fixed, fixedLeft
		}
	}
	return code, left
}

// giveUp keeps the lines before an error. Where the mark would go with the rest, the parser must do what it can.
func giveUp(code marked, at int) marked {
	line := code.lineAt(at)
	if code.mark > line.From {
		return marked{closed(code.text), code.mark}
	}
	if code.text = closed(code.text[:line.From]); code.mark < 0 && firstError(code.text) >= 0 {
		code.text = ""
	}
	return code
}

// unparsed counts the places from the first error to the end of a text, once its brackets are closed.
func unparsed(text string) int {
	at := firstError(closed(text))
	if at < 0 {
		return 0
	}
	return len(text) + 1 - min(at, len(text))
}

// firstError returns an offset, or -1 if the declarations parse.
func firstError(text string) int {
	_, err := parser.ParseFile(token.NewFileSet(), "", packageClause+text, parser.SkipObjectResolution)
	list, failed := errors.AsType[scanner.ErrorList](err)
	if !failed {
		return -1
	}
	first := slices.MinFunc(list, func(a, b *scanner.Error) int { return a.Pos.Offset - b.Pos.Offset })
	return max(first.Pos.Offset-len(packageClause), 0)
}

func closed(text string) string { return text + "\n" + closers(text) }

// closers returns the brackets that would close those which a text leaves open.
func closers(text string) string {
	var open []byte
	for t := range gosource.Tokens(text) {
		switch {
		case t.Nesting() > 0:
			open = append(open, ")]}"[strings.Index("([{", t.Text)])
		case t.Nesting() < 0 && len(open) > 0:
			open = open[:len(open)-1]
		}
	}
	slices.Reverse(open)
	return string(open)
}
