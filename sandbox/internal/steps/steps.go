// Package steps makes a snippet count its own loop iterations, calls and gotos.
// It works on the user's source, before lowering, so both engines count alike.
package steps

import (
	"go/ast"
	"go/parser"
	"go/token"
	"strconv"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/sandbox/internal/guest"
)

// Instrument adds the counting to those parts of a file that are the user's,
// and moves no line. The counter is imported as alias, which must appear
// nowhere in the program: that keeps it out of the user's reach.
func Instrument(source, alias string) (string, error) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", source, parser.SkipObjectResolution)
	if err != nil {
		return "", err
	}
	count := alias + ".Step();"
	var edits gosource.Edits
	insert := func(pos token.Pos, text string) { edits.Insert(fset.PositionFor(pos, false).Offset, text) }
	ast.Inspect(file, func(node ast.Node) bool {
		if node == nil || fset.Position(node.Pos()).Filename != gosource.UserFile {
			return true
		}
		if body := countedBody(node); body != nil {
			insert(body.Lbrace+1, count)
		} else if jump, ok := node.(*ast.BranchStmt); ok && jump.Tok == token.GOTO {
			insert(jump.Pos(), "{"+count)
			insert(jump.End(), "}")
		}
		return true
	})
	if len(edits) > 0 {
		insert(file.Name.End(), "; import "+alias+" "+strconv.Quote(guest.ImportPath))
	}
	return edits.Apply(source), nil
}

func countedBody(node ast.Node) *ast.BlockStmt {
	switch node := node.(type) {
	case *ast.FuncDecl:
		return node.Body
	case *ast.FuncLit:
		return node.Body
	case *ast.ForStmt:
		return node.Body
	case *ast.RangeStmt:
		return node.Body
	}
	return nil
}
