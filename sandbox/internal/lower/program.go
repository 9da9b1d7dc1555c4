package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"strconv"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/fore-judge/fore/sandbox/internal/interp/link"
	"github.com/fore-judge/fore/sandbox/internal/lower/capture"
	"github.com/fore-judge/fore/sandbox/internal/lower/layout"
	"github.com/fore-judge/fore/sandbox/internal/lower/mono"
	"github.com/fore-judge/fore/sandbox/internal/lower/slicecap"
)

// maxSourceBytes stops generic code that multiplies its functions.
const maxSourceBytes = 2 << 20

// program is the state shared by all the functions being lowered.
type program struct {
	fset     *token.FileSet
	pkg      *types.Package
	user     *unit
	standIns *unit // nil until one is needed
	at       token.Pos

	table    *layout.Table
	context  *types.Context
	locals   mono.Locals
	typeKeys typeutil.Map

	routines   map[routineKey]*routine
	queue      []func()
	dispatched map[string]bool // the names of the methods that are called through an interface
	bound      map[int]bool    // indexes into table.Methods

	symbols     []link.Symbol
	symbolNames map[link.Symbol]string
	globals     map[any]operand // by what each stands for
	capSites    slicecap.Sites

	names, constantBytes      int
	globalDecls, declarations strings.Builder
	values, bindings          []string // statements that prepare package-level names, and then method tables
}

// unit is a type-checked body of source: the program's own, or the stand-ins.
type unit struct {
	files []*ast.File
	info  *types.Info
	vars  capture.Variables
	decls map[*types.Func]*ast.FuncDecl
	inits []*types.Func
}

func (u *unit) needsCell(v *types.Var) bool { return u.vars.Cells[v] != capture.NoCell }

func newUnit(files []*ast.File, info *types.Info) *unit {
	u := &unit{files: files, info: info, vars: capture.Analyze(files, info), decls: map[*types.Func]*ast.FuncDecl{}}
	for _, file := range files {
		for _, decl := range file.Decls {
			if decl, ok := decl.(*ast.FuncDecl); ok {
				object := info.Defs[decl.Name].(*types.Func)
				u.decls[object] = decl
				if decl.Recv == nil && decl.Name.Name == "init" {
					u.inits = append(u.inits, object)
				}
			}
		}
	}
	return u
}

func newProgram(fset *token.FileSet, files []*ast.File, pkg *types.Package, info *types.Info) *program {
	p := &program{
		fset: fset, pkg: pkg, user: newUnit(files, info), context: types.NewContext(), locals: mono.Locals{},
		routines: map[routineKey]*routine{}, dispatched: map[string]bool{}, bound: map[int]bool{},
		symbolNames: map[link.Symbol]string{}, globals: map[any]operand{}, capSites: slicecap.Find(files, info),
	}
	p.table = layout.NewTable(pkg, layout.NewNamer(files, p.locals, p.refuse), p.refuse)
	return p
}

// fresh returns a name that is unique in the whole program, so that nothing is ever shadowed.
func (p *program) fresh(prefix string) string {
	p.names++
	return prefix + strconv.Itoa(p.names)
}

// lowerStart writes the function that initialises the package and calls main.
func (p *program) lowerStart() *routine {
	start := p.newRoutine(nil, nil)
	f := p.newFunction(p.newScope(p.user, nil, 0), nil)
	for _, initializer := range p.user.info.InitOrder {
		f.step(initializer.Rhs.Pos(), func() { f.initialize(initializer) })
	}
	main, ok := p.pkg.Scope().Lookup("main").(*types.Func)
	if !ok {
		p.refuse("a program without a main function")
	}
	for _, object := range append(p.user.inits, main) {
		f.callRoutine(p.instance(p.user, object, nil, 0), nil)
	}
	f.leave()
	f.writeAs(start)
	return start
}

// drain lowers functions until none that can be called is missing.
func (p *program) drain() {
	for p.bindMethods(); len(p.queue) > 0; p.bindMethods() {
		batch := p.queue
		p.queue = nil
		for _, lower := range batch {
			if lower(); p.declarations.Len() > maxSourceBytes {
				p.refuse("a program this large")
			}
		}
	}
}

func (p *program) render(start *routine) (string, error) {
	var out strings.Builder
	out.WriteString("package main\nimport . " + strconv.Quote(link.Package) + "\n")
	out.WriteString(p.globalDecls.String())
	out.WriteString(p.declarations.String())
	out.WriteString("func " + link.Entry + "() {\n")
	for _, statement := range append(p.values, p.bindings...) {
		out.WriteString(statement + "\n")
	}
	out.WriteString(start.name + "()\n}\n")
	return link.Join(link.Manifest{Types: p.table.Types, Symbols: p.symbols}, out.String())
}
