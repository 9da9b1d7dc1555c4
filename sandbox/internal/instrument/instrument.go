// Package instrument makes a program report its steps and variables to package tracer. It works
// on the source, before lowering, so both engines record alike, and it moves no line.
//
// Only the user's text and the provided code report anything.
package instrument

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/trace"
	"github.com/fore-judge/fore/sandbox/internal/guest/tracer"
)

// Table explains the numbers that an instrumented program reports.
type Table struct {
	Sites []Site
	Names []trace.Variable
	// Types are the declared types that may be shown.
	Types []string
	// Concurrent says that more than one goroutine may report.
	Concurrent bool
	// Probe is nil unless the compiled form needs its Plan, as its second file.
	Probe *Probe
}

// Site is a place at which a program makes a step.
type Site struct {
	Event    trace.Event
	Function string
	Line     int
	Column   int
	Provided bool
	// Operation and Operand are those of a trace.Operation.
	Operation, Operand string
}

// Package is a package main that has been type-checked. Files are the trees of Texts.
type Package struct {
	Texts []string
	Fset  *token.FileSet
	Files []*ast.File
	Info  *types.Info
}

// program is the state of one Package's instrumentation.
type program struct {
	Package
	Table
	prefix string
	// support is the file of the functions that the others call.
	support  *gosource.File
	declared map[string]bool
	// edits are those of the file in hand, and imports says that they need the tracer.
	edits   gosource.Edits
	text    string
	imports bool

	// compiled asks for the compiler's form, for which the rest is.
	compiled bool
	makers   int
	calls    map[*ast.CallExpr]Call
	inPlace  map[*ast.CallExpr]bool
	shared   func() map[*types.Var]bool
}

// Program returns the package's files instrumented, after one of its own. The names
// that it adds begin with prefix, which must appear nowhere in the package.
// The compiled form differs from the interpreter's only in how slices grow, and has the same Sites and Names.
func Program(pkg Package, prefix string, compiled bool) ([]string, *Table) {
	p := &program{
		Package: pkg, prefix: prefix, support: gosource.NewFile(prefix), declared: map[string]bool{},
		compiled: compiled && !redeclaresBuiltins(pkg), calls: map[*ast.CallExpr]Call{}, inPlace: map[*ast.CallExpr]bool{},
	}
	p.shared = sync.OnceValue(p.findShared)
	p.begin()
	var texts []string
	for i, file := range pkg.Files {
		p.edits, p.text, p.imports = nil, pkg.Texts[i], false
		(&function{program: p}).expression(file)
		if p.imports {
			p.edits.Insert(p.offset(file.Name.End()), "; import "+prefix+"tracer "+strconv.Quote(tracer.ImportPath))
		}
		texts = append(texts, p.edits.Apply(p.text))
	}
	p.Probe = p.probe()
	return slices.Insert(texts, 0, p.support.String()), &p.Table
}

// begin starts the tracer before any of the package's variables is initialised.
func (p *program) begin() {
	var globals []*types.Var
	uses := map[string]bool{}
	for _, file := range p.Files {
		for node := range ast.Preorder(file) {
			name, ok := node.(*ast.Ident)
			if !ok {
				continue
			}
			if used := p.Info.Uses[name]; used != nil && used.Pkg() != nil {
				uses[used.Pkg().Path()] = true
			}
			uses[name.Name] = true
			switch object := p.Info.Defs[name].(type) {
			case *types.TypeName:
				if p.isShown(name.Pos()) {
					p.Types = append(p.Types, name.Name)
				}
			case *types.Var:
				if object.Kind() == types.PackageVar && p.isShown(name.Pos()) && name.Name != "_" {
					globals = append(globals, object)
				}
			}
		}
	}
	p.Concurrent = gosource.StartsGoroutines(p.Texts...) || uses["Pull"] || uses["Pull2"] || uses["testing"]
	stdout, stderr := uses["fmt"] || uses["Stdout"], uses["log"] || uses["Stderr"] || uses["print"] || uses["println"]
	alias := p.support.Import(tracer.ImportPath)
	p.support.Printf("var _ = %s.Begin(%s, %s, %s, %q)\nfunc init() {\n", alias, truth(p.Concurrent), truth(stdout), truth(stderr), strings.Join(p.Types, " "))
	for _, v := range globals {
		p.support.Printf("%s.Global(%d, &%s)\n", alias, p.name(v, false), v.Name())
	}
	p.support.Printf("}\n")
}

// truth spells a bool without the names true and false, which a program may redeclare.
func truth(b bool) string {
	if b {
		return "0 == 0"
	}
	return "0 != 0"
}

func (p *program) isShown(pos token.Pos) bool {
	name := p.Fset.Position(pos).Filename
	return name == gosource.UserFile || name == gosource.ProvidedFile
}

func (p *program) name(v *types.Var, captured bool) int {
	p.Names = append(p.Names, trace.Variable{Name: AsWritten(v.Name()), Captured: captured})
	return len(p.Names) - 1
}

func (p *program) offset(pos token.Pos) int { return p.Fset.PositionFor(pos, false).Offset }

func (p *program) insert(pos token.Pos, format string, args ...any) {
	p.replace(pos, pos, format, args...)
}

// replace keeps the line breaks that it covers. In format, § is the prefix and T. the tracer.
func (p *program) replace(from, to token.Pos, format string, args ...any) {
	start, end := p.offset(from), p.offset(to)
	p.imports = p.imports || strings.Contains(format, "T.")
	format = strings.ReplaceAll(strings.ReplaceAll(format, "T.", "§tracer."), "§", p.prefix)
	p.edits.Replace(start, end, fmt.Sprintf(format, args...)+strings.Repeat("\n", strings.Count(p.text[start:end], "\n")))
}
