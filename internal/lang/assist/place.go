package assist

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/snippet"
)

func isFunction(node ast.Node) bool {
	switch node.(type) {
	case *ast.FuncDecl, *ast.FuncLit:
		return true
	}
	return false
}

// declaresName reports whether the name at the mark is a new one, which nobody can guess.
func (p *program) declaresName() bool {
	name := p.name()
	switch parent := p.node(1).(type) {
	case *ast.AssignStmt:
		return parent.Tok == token.DEFINE && slices.Contains(parent.Lhs, ast.Expr(name))
	case *ast.RangeStmt:
		return parent.Tok == token.DEFINE && parent.X != name
	case *ast.ValueSpec:
		return slices.Contains(parent.Names, name)
	case *ast.Field:
		return slices.Contains(parent.Names, name)
	case *ast.TypeSpec:
		return parent.Name == name
	case *ast.FuncDecl, *ast.LabeledStmt:
		return true
	}
	return false
}

// needsType reports whether a node of the path must be a type.
func (p *program) needsType(depth int) bool {
	node := p.node(depth)
	switch parent := p.node(depth + 1).(type) {
	case *ast.Field, *ast.TypeSpec, *ast.MapType, *ast.ChanType, *ast.Ellipsis:
		return true
	case *ast.ValueSpec:
		return parent.Type == node
	case *ast.ArrayType:
		return parent.Elt == node
	case *ast.TypeAssertExpr:
		return parent.Type == node
	case *ast.CompositeLit:
		return parent.Type == node
	case *ast.StarExpr, *ast.ParenExpr, *ast.IndexExpr, *ast.IndexListExpr:
		return p.needsType(depth + 1)
	case *ast.CallExpr:
		return p.builtin(parent) == "make" && slices.Index(parent.Args, node.(ast.Expr)) == 0
	case *ast.CaseClause:
		_, ok := p.node(depth + 3).(*ast.TypeSwitchStmt)
		return ok
	}
	return false
}

// builtin names the builtin function that is called, if one is.
func (p *program) builtin(call *ast.CallExpr) string {
	if name, ok := ast.Unparen(call.Fun).(*ast.Ident); ok {
		if _, obj := p.scopeAt(name.Pos()).LookupParent(name.Name, name.Pos()); obj != nil && obj.Parent() == types.Universe && kindOf(obj) == Function {
			return name.Name
		}
	}
	return ""
}

// keywords lists those that may stand at the mark.
func (p *program) keywords(c cursor) []candidate {
	var words []token.Token
	_, isStatement := p.node(1).(*ast.ExprStmt)
	switch before := c.previous(); {
	case before == token.FOR, (before == token.DEFINE || before == token.ASSIGN) && p.beginsLoop():
		words = []token.Token{token.RANGE}
	case before == token.LPAREN && p.needsType(0) && len(c.statement) > 1 && c.statement[len(c.statement)-2].Kind == token.PERIOD:
		words = []token.Token{token.TYPE}
	case isStatement:
		words = append(p.jumps(), token.RETURN, token.IF, token.FOR, token.VAR, token.CONST, token.TYPE,
			token.SWITCH, token.SELECT, token.GO, token.DEFER, token.GOTO)
	}
	// Those that begin a type are seldom what is meant: ma is make sooner than map.
	rare := keywords(p.allowance, token.FUNC, token.MAP, token.CHAN, token.STRUCT, token.INTERFACE)
	for i := range rare {
		rare[i].distance = inLibrary
	}
	return append(keywords(p.allowance, words...), rare...)
}

// beginsLoop reports whether the mark is in the first clause of a for statement.
func (p *program) beginsLoop() bool {
	loop, ok := p.node(2).(*ast.ForStmt)
	return ok && loop.Init == p.node(1)
}

// jumps are the keywords that the statements around the mark give a meaning.
func (p *program) jumps() (words []token.Token) {
	for _, node := range p.path {
		switch node.(type) {
		case *ast.FuncLit:
			return words
		case *ast.ForStmt, *ast.RangeStmt:
			words = append(words, token.BREAK, token.CONTINUE)
		case *ast.SwitchStmt:
			words = append(words, token.BREAK, token.CASE, token.DEFAULT, token.FALLTHROUGH)
		case *ast.TypeSwitchStmt, *ast.SelectStmt:
			words = append(words, token.BREAK, token.CASE, token.DEFAULT)
		}
	}
	return words
}

// onlyKeywords returns the keywords of a place where the tokens before it leave no other choice.
func (c cursor) onlyKeywords(setting Setting) []token.Token {
	switch before := c.previous(); {
	case before == token.SEMICOLON && c.depth == 0 && !setting.Blank:
		return []token.Token{token.FUNC, token.TYPE, token.VAR, token.CONST, token.IMPORT}
	case before == token.RBRACE:
		return []token.Token{token.ELSE}
	case before == token.ELSE:
		return []token.Token{token.IF}
	case before == token.LBRACE && c.opensCases():
		return []token.Token{token.CASE, token.DEFAULT}
	}
	return nil
}

// opensCases reports whether the brace before the word is on the line of a switch or select, and its only open one.
func (c cursor) opensCases() bool {
	brace := c.statement[len(c.statement)-1]
	line := strings.TrimSpace(c.code[brace.Offset-brace.Column+1 : brace.Offset+1])
	for t := range gosource.Tokens(line) {
		if t.Kind == token.SWITCH || t.Kind == token.SELECT {
			return closers(line[t.Offset:]) == "}"
		}
	}
	return false
}

func keywords(allowance snippet.Allowance, words ...token.Token) (all []candidate) {
	slices.Sort(words)
	for _, word := range slices.Compact(words) {
		if allowance.Keyword(word) {
			all = append(all, candidate{Completion: Completion{Label: word.String(), Kind: Keyword}, distance: inKeywords})
		}
	}
	return all
}
