package snippet

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strconv"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/stdlib"
)

const blankName = "__"

// sources lists all the Go in a contract.
func (c *Contract) sources() []Source {
	sources := append([]Source{{OriginSignature, c.Signature}, {OriginProvided, c.Provided}}, c.Helpers...)
	for _, entry := range c.Entries {
		sources = append(sources, Source{entry.Name, entry.Params}, Source{entry.Name, entry.Expr})
	}
	return sources
}

// authorsCode is a Contract, parsed.
type authorsCode struct {
	signature *signature
	provided  *part
	helpers   []*part
	calls     []call
	// entries holds the test expressions, and stubs what only the checker needs.
	entries, stubs *part
}

// parseContract puts the filling, if there is one, in every blank.
func (a *assembly) parseContract(contract *Contract, filling string) (*authorsCode, *Rejection) {
	var parts []*part
	for _, source := range append([]Source{{OriginProvided, contract.Provided}}, contract.Helpers...) {
		p, rejection := a.parse(fill(a.label(source.Name), WithoutPackageClause(source.Text), filling))
		if rejection == nil {
			rejection = a.screenImports(p.file)
		}
		if rejection != nil {
			return nil, rejection
		}
		parts = append(parts, p)
	}
	author := &authorsCode{provided: parts[0], helpers: parts[1:]}
	var rejection *Rejection
	if author.signature, rejection = a.parseSignature(contract.Signature); rejection != nil {
		return nil, rejection
	}
	if rejection = a.parseEntries(author, contract.Entries, filling); rejection != nil {
		return nil, rejection
	}
	taken := namesIn(parts...)
	maps.Copy(taken, author.signature.names)
	for _, p := range author.parts() {
		p.addImports(taken)
	}
	return author, nil
}

func (c *authorsCode) parts() []*part {
	return slices.Concat([]*part{c.provided, c.entries, c.signature.probes}, c.helpers)
}

// hidden names what the author declares and the solver may not use.
func (c *authorsCode) hidden() nameSet { return namesIn(append(slices.Clip(c.helpers), c.stubs)...) }

// reserved names all that the author's code and the harness rely on.
func (c *authorsCode) reserved() nameSet {
	names := c.hidden()
	maps.Copy(names, namesIn(c.provided))
	for _, name := range append(types.Universe.Names(), "main") {
		names[name] = true
	}
	for _, p := range c.parts() {
		for _, spec := range p.file.Imports {
			for _, name := range namesBroughtBy(spec) {
				names[name] = true
			}
		}
	}
	for name := range c.signature.names {
		delete(names, name)
	}
	return names
}

func namesBroughtBy(spec *ast.ImportSpec) []string {
	switch name := importName(spec); name {
	case "_":
		return nil
	case ".":
		importPath, _ := strconv.Unquote(spec.Path.Value)
		pkg, err := stdlib.Import(importPath)
		if err != nil {
			return nil
		}
		return slices.DeleteFunc(pkg.Scope().Names(), func(name string) bool { return !token.IsExported(name) })
	default:
		return []string{name}
	}
}

// filling is the solver's expression as it goes into a blank. A name stays bare,
// as Go infers no type arguments through parentheses, and so does a literal, which errors quote.
func filling(expr ast.Expr, text string) string {
	// What comes before it is left out, since a new line after a return would end the statement.
	var start string
	for t := range gosource.Tokens(text) {
		if t.Kind != token.COMMENT {
			start = placeAt(gosource.UserFile, t.Line, t.Column)
			text = start + text[t.Offset:]
			break
		}
	}
	switch expr.(type) {
	case *ast.Ident, *ast.SelectorExpr, *ast.IndexExpr, *ast.IndexListExpr, *ast.BasicLit, *ast.FuncLit:
		return text
	}
	// An error about the whole expression is placed at its bracket.
	return start + "(" + text + ")"
}

// fill returns an author's text under its line directive, with its blanks filled.
func fill(label, text, filling string) string {
	var edits gosource.Edits
	if filling != "" {
		for t := range gosource.Tokens(text) {
			if t.Kind == token.IDENT && t.Text == blankName {
				// The space keeps a division sign before the blank from starting a comment.
				edits.Replace(t.Offset, t.Offset+len(blankName), " "+filling+placeAt(label, t.Line, t.Column+len(blankName)))
			}
		}
	}
	return placeAt(label, 1, 1) + edits.Apply(text)
}
