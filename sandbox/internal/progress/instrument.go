// Package progress finds where a snippet was when a limit stopped it. The snippet is run again with
// a counter at each statement, and what the counters did towards the end tells which loop never ended.
// Like package steps it works on the user's source, so both engines answer alike.
package progress

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"strconv"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/sandbox/internal/guest"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// hurry divides each sleep, so that a short run gets past the sleeps that the real one did.
const hurry = 8

// Role says what a Site counts.
type Role uint8

// The roles.
const (
	Statement Role = iota
	Print          // a statement that prints
	Call           // the start of a function
	Turn           // the start of a loop's body, or a goto
	Wake           // the end of a sleep
)

// Site is a place with a counter.
type Site struct {
	Role Role
	Line int
	// Start is the site at which a Turn's loop is entered, or a Wake's sleep begins.
	Start int
}

// Instrument adds counters to the user's parts of a file, and moves no line. It returns the sites
// with the new ones added. alias must appear nowhere in the program.
func Instrument(source, alias string, sites []Site) (string, []Site, error) {
	in := instrumenter{fset: token.NewFileSet(), alias: alias, sites: sites, before: map[ast.Node]int{}}
	file, err := parser.ParseFile(in.fset, "", source, parser.SkipObjectResolution)
	if err != nil {
		return "", nil, err
	}
	ast.PreorderStack(file, nil, func(node ast.Node, around []ast.Node) bool {
		if in.fset.Position(node.Pos()).Filename == gosource.UserFile && len(in.sites) < wire.MaxSites-3 {
			in.visit(node, around)
		}
		return true
	})
	if len(in.edits) > 0 {
		in.insert(file.Name.End(), "; import "+alias+" "+strconv.Quote(guest.ImportPath))
	}
	return in.edits.Apply(source), in.sites, nil
}

type instrumenter struct {
	fset  *token.FileSet
	alias string
	edits gosource.Edits
	sites []Site
	// before holds the site that comes before each statement, and at the start of each function.
	before map[ast.Node]int
}

func (in *instrumenter) insert(pos token.Pos, text string) {
	in.edits.Insert(in.fset.PositionFor(pos, false).Offset, text)
}

// count puts a counter for the node at pos, and returns its site.
func (in *instrumenter) count(pos token.Pos, node ast.Node, role Role, start int) int {
	in.insert(pos, fmt.Sprintf(";%s.At(%d);", in.alias, len(in.sites)))
	in.sites = append(in.sites, Site{Role: role, Line: in.fset.Position(node.Pos()).Line, Start: start})
	return len(in.sites) - 1
}

func (in *instrumenter) visit(node ast.Node, around []ast.Node) {
	if statement, ok := node.(ast.Stmt); ok {
		in.statement(statement, around[len(around)-1])
	}
	switch node := node.(type) {
	case *ast.FuncDecl:
		if node.Body != nil {
			in.before[node] = in.count(node.Body.Lbrace+1, node, Call, 0)
		}
	case *ast.FuncLit:
		in.before[node] = in.count(node.Body.Lbrace+1, node, Call, 0)
	case *ast.ForStmt:
		in.count(node.Body.Lbrace+1, node, Turn, in.before[node])
	case *ast.RangeStmt:
		in.count(node.Body.Lbrace+1, node, Turn, in.before[node])
	case *ast.BranchStmt:
		if node.Tok == token.GOTO {
			in.count(node.Pos(), node, Turn, in.functionStart(around))
		}
	}
}

func (in *instrumenter) functionStart(around []ast.Node) (site int) {
	for _, node := range around {
		switch node.(type) {
		case *ast.FuncDecl, *ast.FuncLit:
			site = in.before[node]
		}
	}
	return site
}

// statement counts a statement, if another may stand before it.
func (in *instrumenter) statement(s ast.Stmt, parent ast.Node) {
	switch s.(type) {
	case *ast.CaseClause, *ast.CommClause, *ast.EmptyStmt:
		return
	}
	switch parent := parent.(type) {
	case *ast.LabeledStmt:
		in.before[s] = in.before[parent] // A loop must stay next to its label.
		return
	case *ast.CommClause:
		if s == parent.Comm {
			return
		}
	case *ast.BlockStmt, *ast.CaseClause:
	default:
		return
	}
	pkg, function, args := callIn(s)
	role := Statement
	if name := strings.ToLower(function); strings.Contains(name, "print") || strings.HasPrefix(name, "write") && pkg == "" {
		role = Print
	}
	in.before[s] = in.count(s.Pos(), s, role, 0)
	if pkg == "time" && function == "Sleep" && len(args) == 1 {
		in.insert(args[0].Pos(), "time.Duration(")
		in.insert(args[0].End(), fmt.Sprint(")/", hurry))
		in.count(s.End(), s, Wake, in.before[s])
	}
}

// callIn names the function that a statement calls, if that is all that it does. pkg is the lone name before its dot, if any.
func callIn(s ast.Stmt) (pkg, function string, args []ast.Expr) {
	statement, ok := s.(*ast.ExprStmt)
	if !ok {
		return "", "", nil
	}
	call, ok := statement.X.(*ast.CallExpr)
	if !ok {
		return "", "", nil
	}
	switch called := call.Fun.(type) {
	case *ast.Ident:
		function = called.Name
	case *ast.SelectorExpr:
		if name, ok := called.X.(*ast.Ident); ok {
			pkg = name.Name
		}
		function = called.Sel.Name
	}
	return pkg, function, call.Args
}
