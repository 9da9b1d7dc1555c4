package assist

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// program is the code in its setting, type-checked as far as it goes.
type program struct {
	allowance snippet.Allowance
	fset      *token.FileSet
	pkg       *types.Package
	info      *types.Info
	// apart are the files whose declarations the code may not name.
	files, apart []*ast.File
	// start is that of a blank's expression, and blanks are the others, which it has not been put into.
	start  token.Pos
	blanks []token.Pos
	// written holds the comment on each name that is declared at a position.
	written map[token.Pos]string

	// mark is in file, whose text is source.
	mark   token.Pos
	file   *ast.File
	source string
	// path leads from the innermost node that holds the byte before the mark out to the file.
	path []ast.Node
}

// load returns nil if the mark has not survived repair.
func load(code marked, setting Setting, allowance snippet.Allowance) *program {
	p := &program{allowance: allowance, fset: token.NewFileSet(), info: stdlib.NewInfo(), written: map[token.Pos]string{}}
	all := setting.around(code)
	for _, source := range slices.Concat(all.shared, all.apart) {
		p.parse(source)
	}
	if p.file == nil {
		return nil
	}
	p.apart, p.start = p.files[len(all.shared):], p.mark-token.Pos(all.lead)
	p.findPath()
	p.addImports(p.readDeclarations())
	if setting.Blank {
		p.findBlanks()
	} else {
		p.dropOtherBodies()
	}
	config := stdlib.Config()
	config.Error = func(error) {} // Errors are to be expected, and checking goes on past them.
	p.pkg, _ = config.Check("main", p.fset, p.files, p.info)
	return p
}

func (p *program) parse(source marked) {
	text := packageClause + source.text
	file, _ := parser.ParseFile(p.fset, "", text, parser.SkipObjectResolution|parser.ParseComments|parser.AllErrors)
	p.files = append(p.files, file)
	if source.mark >= 0 {
		p.file, p.source, p.mark = file, text, file.FileStart+token.Pos(len(packageClause)+source.mark)
	}
}

// dropOtherBodies saves checking them: only the one with the mark can bear on the answer.
func (p *program) dropOtherBodies() {
	for _, file := range p.files {
		for _, decl := range file.Decls {
			if function, ok := decl.(*ast.FuncDecl); ok && !p.isMarked(function) {
				function.Body = nil
			}
		}
	}
}

func (p *program) isMarked(node ast.Node) bool { return node.Pos() < p.mark && p.mark <= node.End() }

func (p *program) findPath() {
	ast.PreorderStack(p.file, nil, func(node ast.Node, stack []ast.Node) bool {
		if p.isMarked(node) && len(stack) >= len(p.path) {
			p.path = append(slices.Clone(stack), node)
		}
		return true
	})
	slices.Reverse(p.path)
}

// node returns a node of the path, or nil beyond the file.
func (p *program) node(depth int) ast.Node {
	if depth >= len(p.path) {
		return nil
	}
	return p.path[depth]
}

// name returns the identifier that ends at the mark, or nil.
func (p *program) name() *ast.Ident {
	if name, ok := p.node(0).(*ast.Ident); ok && name.End() == p.mark {
		return name
	}
	return nil
}

// readDeclarations notes their comments, and returns the names at package level.
func (p *program) readDeclarations() map[string]bool {
	names := map[string]bool{}
	for _, file := range p.files {
		for _, decl := range file.Decls {
			for c := range gosource.Comments(decl) {
				if p.written[c.Name.Pos()] = c.Text; c.Owner == "" {
					names[c.Name.Name] = true
				}
			}
		}
	}
	return names
}

func (p *program) scopeAt(pos token.Pos) *types.Scope {
	if scope := p.pkg.Scope().Innermost(pos); scope != nil {
		return scope
	}
	return p.pkg.Scope()
}

// allows reports whether the code may name an object that is within its reach.
func (p *program) allows(obj types.Object) bool {
	switch {
	case obj.Name() == "_" || obj.Name() == placeholder:
		return false
	case obj.Pkg() != nil && obj.Pkg() != p.pkg && !obj.Exported():
		return false
	case obj.Parent() == p.pkg.Scope() && slices.ContainsFunc(p.apart, func(f *ast.File) bool { return f.FileStart <= obj.Pos() && obj.Pos() <= f.FileEnd }):
		return false
	}
	return p.allowance.Object(obj)
}

// typed returns what is known of an expression. The checker skips some of those in a statement with errors.
func (p *program) typed(expr ast.Expr) types.TypeAndValue {
	if _, known := p.info.Types[expr]; !known && expr != nil {
		_ = types.CheckExpr(p.fset, p.pkg, expr.Pos(), expr, p.info) // With an error, the type stays unknown.
	}
	return p.info.Types[expr]
}

// typeOf returns nil for an expression without a valid type.
func (p *program) typeOf(expr ast.Expr) types.Type {
	if t := p.typed(expr).Type; isValid(t) {
		return t
	}
	if name, ok := expr.(*ast.Ident); ok && p.info.ObjectOf(name) != nil && isValid(p.info.ObjectOf(name).Type()) {
		return p.info.ObjectOf(name).Type()
	}
	return nil
}

func isValid(t types.Type) bool { return t != nil && t.Underlying() != types.Typ[types.Invalid] }
