package snippet

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// Setting is a snippet inside the least that makes it a package, for tools that read whole files.
// Unlike in a Unit, its text is as it was typed.
type Setting struct {
	// Files[0] holds the snippet from byte Start up to End. A byte's offset there, less Shift, is its
	// offset in the code.
	Files             []string
	Start, End, Shift int
	// NewImports is the offset in Files[0] of the end of an empty group, where tools will add their imports.
	NewImports int
	// Required counts the snippet's uses of each name that the contract requires.
	Required []int
}

const settingHeader = packageClause + "import (\n)\n"

// Set puts code that Assemble has taken in its Setting. The code must need no cleaning.
func Set(code string, contract *Contract) (*Setting, *Rejection) {
	rules, rejection := parseRules(contract)
	if rejection != nil {
		return nil, rejection
	}
	texts := []string{code}
	for _, source := range contract.sources() {
		texts = append(texts, source.Text)
	}
	a := newAssembly(texts...)
	read := a.declarationsAmong
	if contract.Blank {
		read = a.expressionAmong
	}
	parts, syntax, rejection := read(code, contract)
	if rejection != nil {
		return nil, rejection
	}
	c := a.check(parts...)
	s := &Setting{NewImports: strings.Index(settingHeader, ")")}
	for _, p := range parts {
		s.Files = append(s.Files, settingHeader+p.addedImports()+p.body+"\n")
	}
	for _, r := range rules.required {
		s.Required = append(s.Required, len(a.uses(r, syntax, c)))
	}
	if expr, ok := syntax.Root.(ast.Expr); ok {
		place := a.fset.Position(expr.Pos())
		directive := placeAt(gosource.UserFile, place.Line, place.Column)
		offset := int(expr.Pos() - syntax.Base)
		// A bracket round the expression has the same directive.
		s.Start = strings.Index(s.Files[0], directive+syntax.Text[offset:]) + len(directive)
		s.Shift = s.Start - offset
	} else {
		// Without the line directive, which tools would take for the first declaration's comment.
		s.Files[0] = settingHeader + parts[0].addedImports() + "\n"
		s.Start, s.Shift = len(s.Files[0]), len(s.Files[0])
		s.Files[0] += syntax.Text + "\n"
	}
	s.End = s.Shift + len(syntax.Text)
	return s, nil
}

// declarationsAmong gives the snippet, and then what its writer can see of the problem.
func (a *assembly) declarationsAmong(code string, contract *Contract) (parts []*part, syntax Syntax, rejection *Rejection) {
	user, syntax, rejection := a.parseSnippet(code)
	if rejection != nil {
		return nil, syntax, rejection
	}
	var author *authorsCode
	parts, find := []*part{user}, stdlib.PathOf
	switch {
	case contract.Testing == nil:
		author, rejection = a.parseContract(contract, "")
	case contract.Testing.Subject == "":
		author, _, rejection = a.parseTests(contract)
	default:
		var api *part
		author, api, rejection = a.parseSubject(contract)
		parts, find = append(parts, api), stdlib.PathForTests
	}
	if rejection != nil {
		return nil, syntax, rejection
	}
	parts = append(parts, author.provided)
	user.addImportsBy(namesIn(parts...), func(name, _ string) (string, bool) { return find(name) })
	return parts, syntax, nil
}

// expressionAmong gives all the author's code, since a blank can use the variables around it. A part with a blank is first.
func (a *assembly) expressionAmong(code string, contract *Contract) ([]*part, Syntax, *Rejection) {
	expr, syntax, rejection := a.parseExpr(gosource.UserFile, code)
	if rejection != nil {
		return nil, syntax, rejection
	}
	filled := filling(expr, syntax.Text)
	author, rejection := a.parseContract(contract, filled)
	if rejection != nil {
		return nil, syntax, rejection
	}
	parts := append(author.parts(), author.stubs)
	first := slices.IndexFunc(parts, func(p *part) bool { return strings.Contains(p.body, filled) })
	if first < 0 {
		return nil, syntax, reject(atStart("", "the problem has no blank"))
	}
	parts[0], parts[first] = parts[first], parts[0]
	return parts, syntax, nil
}
