package snippet

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/lang/gosource"
)

const (
	packageClause = "package main\n"
	maxMessage    = 800
)

// assembly is the state of one snippet on its way to a Unit.
type assembly struct {
	fset *token.FileSet
	// origins maps the file names of line directives back to Source names.
	origins map[string]string
	// prefix begins every name that the assembly makes up.
	prefix string
}

func newAssembly(texts ...string) *assembly {
	return &assembly{fset: token.NewFileSet(), origins: map[string]string{}, prefix: gosource.FreePrefix(texts...)}
}

// part is one file of the program.
type part struct {
	// body is the file after its package clause and added imports.
	body string
	file *ast.File
	// base is the position of body's first byte.
	base token.Pos
	// added are the imports that the text left out.
	added []*ast.ImportSpec
}

func (p *part) offset(pos token.Pos) int { return int(pos - p.base) }

// label returns the file name under which an author's text is reported.
func (a *assembly) label(origin string) string {
	name := fmt.Sprintf("problem%d.go", len(a.origins))
	if origin == OriginProvided {
		name = gosource.ProvidedFile
	}
	a.origins[name] = origin
	return name
}

// placeAt says where the text after it came from.
func placeAt(label string, line, column int) string {
	return fmt.Sprintf("/*line %s:%d:%d*/", label, line, column)
}

func (a *assembly) diagnoseAt(place token.Position, message string) Diagnostic {
	message = strings.ReplaceAll(message, "_"+a.prefix, "")
	return Diagnostic{
		Line: max(place.Line, 1), Column: max(place.Column, 1),
		Message: plaintext.Shorten(message, maxMessage), Origin: a.origins[place.Filename],
	}
}

func (a *assembly) diagnose(pos token.Pos, format string, args ...any) Diagnostic {
	return a.diagnoseAt(a.fset.Position(pos), fmt.Sprintf(format, args...))
}

func (a *assembly) isUsers(pos token.Pos) bool {
	return a.fset.Position(pos).Filename == gosource.UserFile
}

// parse reads declarations, which begin with their line directive.
func (a *assembly) parse(body string) (*part, *Rejection) {
	file, err := parser.ParseFile(a.fset, "", packageClause+body, parser.SkipObjectResolution)
	if err != nil {
		return nil, a.syntaxErrors(err)
	}
	return &part{body: body, file: file, base: file.FileStart + token.Pos(len(packageClause))}, nil
}

// parseExpr returns the expression and its text, without what follows it.
func (a *assembly) parseExpr(label, text string) (ast.Expr, Syntax, *Rejection) {
	directive := placeAt(label, 1, 1)
	base := token.Pos(a.fset.Base() + len(directive))
	// The space gives the directive something to apply to when the text is empty.
	expr, err := parser.ParseExprFrom(a.fset, "", directive+text+" ", parser.SkipObjectResolution)
	if err != nil {
		return nil, Syntax{}, a.syntaxErrors(err)
	}
	return expr, Syntax{Text: text[:expr.End()-base], Root: expr, Base: base}, nil
}

// syntaxErrors keeps the first only: those after it are mostly its echoes.
func (a *assembly) syntaxErrors(err error) *Rejection {
	if list, ok := errors.AsType[scanner.ErrorList](err); ok && len(list) > 0 {
		return reject(a.diagnoseAt(list[0].Pos, "syntax error: "+list[0].Msg))
	}
	return reject(atStart("", "syntax error: %v", err))
}

// packageClauseOf returns the keyword, the name and the semicolon, or nil if the text has no package clause.
func packageClauseOf(text string) (clause []gosource.Token) {
	for t := range gosource.Tokens(text) {
		if t.Kind != token.COMMENT {
			clause = append(clause, t)
		}
		if len(clause) == 3 {
			break
		}
	}
	if len(clause) < 3 || clause[0].Kind != token.PACKAGE || clause[1].Kind != token.IDENT || clause[2].Kind != token.SEMICOLON {
		return nil
	}
	return clause
}

// WithoutPackageClause blanks a text's package clause, so that everything else keeps its place.
func WithoutPackageClause(text string) string {
	var edits gosource.Edits
	for _, t := range packageClauseOf(text) {
		if t.Text != "\n" {
			edits.Replace(t.Offset, t.Offset+len(t.Text), strings.Repeat(" ", len(t.Text)))
		}
	}
	return edits.Apply(text)
}

// declared returns the names that a file declares at package level.
func declared(file *ast.File) (names []*ast.Ident) {
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if decl.Recv == nil {
				names = append(names, decl.Name)
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					names = append(names, spec.Name)
				case *ast.ValueSpec:
					names = append(names, spec.Names...)
				}
			}
		}
	}
	return names
}

// nameSet is a set of identifiers.
type nameSet map[string]bool

func namesIn(parts ...*part) nameSet {
	names := nameSet{}
	for _, p := range parts {
		for _, name := range declared(p.file) {
			names[name.Name] = name.Name != "_" && name.Name != "init"
		}
	}
	return names
}

// copy shares the tree, which checking leaves alone, and not the list of imports.
func (p *part) copy() *part {
	copied := *p
	copied.added = slices.Clone(p.added)
	return &copied
}

func (p *part) isEmpty() bool {
	return !slices.ContainsFunc(p.file.Decls, func(decl ast.Decl) bool {
		general, ok := decl.(*ast.GenDecl)
		return !ok || general.Tok != token.IMPORT
	})
}
