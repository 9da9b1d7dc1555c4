package literal

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"strings"

	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/value"
)

// maxNesting keeps the parser's stack, and the comparing of types' names, small.
const maxNesting = 200

// Call is one call that was typed.
type Call struct {
	Text string
	Args []value.Value
	// Want is nil unless the call is followed by == and its results.
	Want []value.Value
	// Mistake is nil if the call could be read. If it lies in the results, Args is still set.
	Mistake *Error
}

// Calls reads calls of one function, each on a line or lines of its own. A call is written as
// value.FormatCall writes it, or as its arguments alone.
func Calls(text, name string, sig value.Signature) (calls []Call) {
	for _, tokens := range statements(text) {
		last := tokens[len(tokens)-1]
		p := piece{text: text, start: tokens[0].Offset, end: min(len(text), last.Offset+len(last.Text))}
		call := Call{Text: text[p.start:p.end]}
		call.Args, call.Want, call.Mistake = p.call(tokens, name, sig)
		calls = append(calls, call)
	}
	return calls
}

// statements splits text where Go would end a statement, and drops its comments.
func statements(text string) (all [][]gosource.Token) {
	var current []gosource.Token
	depth := 0
	for t := range gosource.Tokens(text) {
		depth = max(0, depth+t.Nesting())
		switch {
		case t.Kind == token.COMMENT:
		case t.Kind != token.SEMICOLON || depth > 0 && t.Offset < len(text):
			current = append(current, t)
		case len(current) > 0:
			all, current = append(all, current), nil
		}
	}
	if len(current) > 0 {
		all = append(all, current)
	}
	return all
}

// piece is a part of the text.
type piece struct {
	text       string
	start, end int
}

func (p piece) errorAt(offset int, message string) *Error {
	before := p.text[:min(max(offset, p.start), p.end)]
	return &Error{Line: 1 + strings.Count(before, "\n"), Column: len(before) - strings.LastIndex(before, "\n"), Message: message}
}

func (p piece) call(tokens []gosource.Token, name string, sig value.Signature) (args, want []value.Value, mistake *Error) {
	left, right, depth := p, piece{}, 0
	for _, t := range tokens {
		if depth += t.Nesting(); depth > maxNesting {
			return nil, nil, p.errorAt(t.Offset, fmt.Sprintf("brackets are nested more than %d deep", maxNesting))
		}
		if t.Kind == token.EQL && depth == 0 && right.text == "" {
			left.end, right = t.Offset, piece{p.text, t.Offset + len("=="), p.end}
		}
	}
	if depth > 0 {
		return nil, nil, p.errorAt(p.end, "a bracket is not closed")
	}
	args, mistake = left.read("a call looks like "+name+"("+examples(sig.Params)+")", func(r *reader, list *ast.CallExpr) []value.Value { return r.arguments(list, name, sig) })
	if mistake != nil || right.text == "" {
		return args, nil, mistake
	}
	want, mistake = right.read("results look like "+examples(sig.Results), func(r *reader, list *ast.CallExpr) []value.Value {
		return r.each(list, list.Args, sig.Results, fmt.Sprintf("after == must come %s", words.Count(len(sig.Results), "result")))
	})
	return args, want, mistake
}

// read parses the piece as the arguments of a call. The advice follows an error of syntax.
func (p piece) read(advice string, values func(*reader, *ast.CallExpr) []value.Value) ([]value.Value, *Error) {
	const opening = "_("
	fset := token.NewFileSet()
	parsed, err := parser.ParseExprFrom(fset, "", opening+strings.TrimRight(p.text[p.start:p.end], " \t\r\n")+")", parser.SkipObjectResolution)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok && len(list) > 0 {
		return nil, p.errorAt(p.start+list[0].Pos.Offset-len(opening), list[0].Msg+"; "+advice)
	}
	list, ok := parsed.(*ast.CallExpr)
	if !ok || !isName(list.Fun, "_") {
		return nil, p.errorAt(p.start, "the brackets do not match")
	}
	var r reader
	read := values(&r, list)
	if r.mistake != "" {
		return nil, p.errorAt(p.start+fset.PositionFor(r.at, false).Offset-len(opening), r.mistake)
	}
	return read, nil
}

func (r *reader) arguments(list *ast.CallExpr, name string, sig value.Signature) []value.Value {
	if len(list.Args) == 1 {
		call, isCall := list.Args[0].(*ast.CallExpr)
		switch {
		case isCall && isName(call.Fun, name):
			list = call
		case isCall && (len(sig.Params) > 1 && !sig.Variadic || strings.EqualFold(nameOf(call.Fun), name)):
			r.fail(call, "the function to call is %s, not %s", name, show(call.Fun))
		}
	}
	params, rule := sig.Params, fmt.Sprintf("%s takes %s", name, words.Count(len(sig.Params), "argument"))
	if !sig.Variadic || list.Ellipsis.IsValid() {
		return r.each(list, list.Args, params, rule)
	}
	fixed := min(len(params)-1, len(list.Args))
	args := r.each(list, list.Args[:fixed], params[:len(params)-1], fmt.Sprintf("%s takes at least %s", name, words.Count(len(params)-1, "argument")))
	rest := value.OfList()
	for _, arg := range list.Args[fixed:] {
		rest.Items = append(rest.Items, r.value(arg, params[len(params)-1].Type.Elem()))
	}
	return append(args, rest)
}

// each reads one value for each field. The rule says how many there must be.
func (r *reader) each(list ast.Node, exprs []ast.Expr, fields []value.Field, rule string) []value.Value {
	if len(exprs) != len(fields) {
		var typeNames []string
		for _, field := range fields {
			typeNames = append(typeNames, field.Type.Name())
		}
		r.fail(list, "%s (%s), not %d", rule, strings.Join(typeNames, ", "), len(exprs))
		return nil
	}
	values := make([]value.Value, len(exprs))
	for i, e := range exprs {
		values[i] = r.value(e, fields[i].Type)
	}
	return values
}
