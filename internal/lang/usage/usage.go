// Package usage makes a program record whether the snippet in it really uses
// some constructs. A use counts if it can be reached, takes part in the work,
// and then runs. docs/rules.md says what that means for each kind of construct.
package usage

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// Construct is some keywords, and the names that Covers.
type Construct struct {
	Keywords []token.Token
	Covers   func(types.Object) bool
}

// Standing is what can be told of a Construct without running the program.
type Standing uint8

// The standings, from worst to best.
const (
	Idle    Standing = iota // no use can count
	Watched                 // it counts if its mark is called
	Settled                 // it counts whenever the program runs
)

// program is the files of one package, in which line directives mark the snippet's text.
type program struct {
	fset  *token.FileSet
	files []*ast.File
	pkg   *types.Package
	info  *types.Info

	// entries name what the harness calls.
	entries map[string]bool

	parents map[ast.Node]ast.Node
	// mentions are the names of each package-level object or method.
	mentions map[types.Object][]*ast.Ident
	// acting are the functions that do something beside giving results, and working the variables that matter.
	acting, working map[types.Object]bool
}

// Watch returns the files with a call of mark(i) wherever construct i is put to use. The
// caller declares func mark(int) bool, which returns true. It also calls the entries. No line moves.
func Watch(files []string, entries map[string]bool, constructs []Construct, mark string) (marked []string, _ []Standing, err error) {
	p, err := load(files)
	if err != nil {
		return nil, nil, err
	}
	p.entries = entries
	standings, edits := make([]Standing, len(constructs)), map[*token.File]*gosource.Edits{}
	for _, file := range p.files {
		edits[p.fset.File(file.Pos())] = new(gosource.Edits)
	}
	for i, construct := range constructs {
		m := marker{program: p, call: fmt.Sprintf("%s(%d)", mark, i), edits: edits, done: map[ast.Node]bool{}}
		m.markAll(construct)
		standings[i] = m.standing
	}
	for i, file := range p.files {
		marked = append(marked, edits[p.fset.File(file.Pos())].Apply(files[i]))
	}
	return marked, standings, nil
}

func load(texts []string) (*program, error) {
	p := &program{fset: token.NewFileSet(), info: stdlib.NewInfo(), parents: map[ast.Node]ast.Node{}, mentions: map[types.Object][]*ast.Ident{}}
	for _, text := range texts {
		file, err := parser.ParseFile(p.fset, "", text, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		p.files = append(p.files, file)
	}
	config := stdlib.Config()
	config.Error = func(error) {} // All has been checked, and lacks only what the harness declares.
	p.pkg, _ = config.Check("main", p.fset, p.files, p.info)
	for _, file := range p.files {
		ast.PreorderStack(file, nil, func(node ast.Node, stack []ast.Node) bool {
			if len(stack) > 0 {
				p.parents[node] = stack[len(stack)-1]
			}
			if name, ok := node.(*ast.Ident); ok && p.info.Uses[name] != nil {
				p.mentions[p.object(name)] = append(p.mentions[p.object(name)], name)
			}
			return true
		})
	}
	p.findActing()
	p.findWorking()
	return p, nil
}

// object gives the declared function or variable for an instance of a generic one.
func (p *program) object(name *ast.Ident) types.Object {
	switch obj := p.info.ObjectOf(name).(type) {
	case *types.Func:
		return obj.Origin()
	case *types.Var:
		return obj.Origin()
	default:
		return obj
	}
}

func (p *program) isUsers(pos token.Pos) bool {
	return p.fset.Position(pos).Filename == gosource.UserFile
}
