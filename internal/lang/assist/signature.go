package assist

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/stdlib/docs"
)

func signature(c cursor, setting Setting, allowance snippet.Allowance) *Signature {
	if c.depth == 0 || c.within.Kind == token.COMMENT {
		return nil
	}
	code := marked{c.code, c.offset}
	if before := c.previous(); c.inCode() && c.word.From == c.word.To && before.IsOperator() && (gosource.Token{Kind: before}).Nesting() >= 0 &&
		strings.IndexAny(strings.TrimLeft(c.code[c.offset:], " \t")+"\n", ",)]}\r\n") == 0 {
		code = c.withPlaceholder()
	}
	p := load(code, setting, allowance)
	if p == nil {
		return nil
	}
	for _, node := range p.path {
		switch node := node.(type) {
		case *ast.BlockStmt:
			// The body of a function literal is no longer about the call that takes it.
			if p.mark <= node.Rbrace {
				return nil
			}
		case *ast.CallExpr:
			inCode := !setting.Blank || node.Lparen >= p.start
			if inCode && node.Lparen < p.mark && p.mark <= node.Rparen && !p.typed(node.Fun).IsType() {
				return p.signatureOf(node)
			}
		}
	}
	return nil
}

func (p *program) signatureOf(call *ast.CallExpr) *Signature {
	name, text, doc := "func", "", ""
	obj := p.callee(call.Fun)
	if obj != nil {
		if !p.allows(obj) {
			return nil
		}
		name, doc = obj.Name(), p.documentation(obj).Summary()
	}
	if builtin := p.builtin(call); builtin != "" {
		text = strings.TrimPrefix(docs.Declaration(builtin), "func ")
	} else if sig, ok := underlying(p.typeOf(call.Fun)).(*types.Signature); ok {
		text = name + strings.TrimPrefix(p.typeString(sig), "func")
	} else {
		return nil
	}
	s := &Signature{Label: tidy(text, maxDeclaration), Doc: doc}
	s.Parameters = parametersIn(s.Label)
	s.Active = len(splitAtCommas(p.source[call.Lparen+1-p.file.FileStart:p.mark-p.file.FileStart])) - 1
	if last := len(s.Parameters) - 1; s.Active > last {
		if s.Active = -1; last >= 0 && isVariadic(s.Label[s.Parameters[last].From:s.Parameters[last].To]) {
			s.Active = last
		}
	}
	return s
}

// callee returns what a call names, or nil if it calls the value of some other expression.
func (p *program) callee(function ast.Expr) types.Object {
	p.typed(function)
	switch function := ast.Unparen(function).(type) {
	case *ast.Ident:
		return p.info.Uses[function]
	case *ast.SelectorExpr:
		return p.info.Uses[function.Sel]
	case *ast.IndexExpr:
		if obj, ok := p.callee(function.X).(*types.Func); ok {
			return obj
		}
	case *ast.IndexListExpr:
		return p.callee(function.X)
	}
	return nil
}

// parametersIn finds them in a signature's text, past any type parameters.
func parametersIn(label string) []Span {
	spans, depth := []Span{}, 0
	for t := range gosource.Tokens(label) {
		if depth += t.Nesting(); t.Kind != token.LPAREN || depth != 1 {
			continue
		}
		start := t.Offset + 1
		for _, span := range splitAtCommas(label[start:]) {
			if text := strings.TrimSpace(label[start+span.From : start+span.To]); text != "" {
				spans = append(spans, Span{start + span.To - len(text), start + span.To})
			}
		}
		break
	}
	return spans
}

// splitAtCommas reads a list up to the bracket that closes it, if there is one.
func splitAtCommas(list string) []Span {
	spans, depth := []Span{{0, len(list)}}, 0
	for t := range gosource.Tokens(list) {
		if depth += t.Nesting(); depth < 0 {
			spans[len(spans)-1].To = t.Offset
			break
		}
		if t.Kind == token.COMMA && depth == 0 {
			spans[len(spans)-1].To = t.Offset
			spans = append(spans, Span{t.Offset + 1, len(list)})
		}
	}
	return spans
}

func isVariadic(parameter string) bool {
	before, _, found := strings.Cut(parameter, "...")
	return found && !strings.Contains(before, "(")
}
