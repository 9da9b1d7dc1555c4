package golf

import (
	"go/ast"
	"go/token"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fore-judge/fore/internal/lang/gosource"
)

// freeHeadLines may stand before the first token, so that a fence or a header changes no score.
const freeHeadLines = 32

// readableLayout counts the bytes and characters of layout and comments that the running program can read back.
func readableLayout(text string, root ast.Node, base token.Pos) (bytes, chars int) {
	examples := exampleBodies(root)
	first, last, inOutput := 0, 0, false
	for t := range gosource.Tokens(text) {
		if t.Kind != token.COMMENT {
			if inOutput = false; t.Kind != token.SEMICOLON {
				if last = t.Line; first == 0 {
					first = t.Line
				}
			}
			continue
		}
		pos, comment := base+token.Pos(t.Offset), strings.TrimSpace(t.Text[2:])
		heading := strings.TrimPrefix(strings.ToLower(comment), "unordered ")
		inOutput = inOutput || strings.HasPrefix(heading, "output:") &&
			slices.ContainsFunc(examples, func(body *ast.BlockStmt) bool { return body.Pos() < pos && pos < body.End() })
		if inOutput {
			bytes, chars = bytes+len(comment), chars+utf8.RuneCountInString(comment)
		}
	}
	if logsLines(root) {
		lines := last - first + max(first-freeHeadLines, 0)
		bytes, chars = bytes+lines, chars+lines
	}
	return bytes, chars
}

// exampleBodies are those of Go's Example functions, whose last comment is the output that they want.
func exampleBodies(root ast.Node) (bodies []*ast.BlockStmt) {
	for node := range ast.Preorder(root) {
		if function, ok := node.(*ast.FuncDecl); ok && function.Body != nil && strings.HasPrefix(function.Name.Name, "Example") {
			bodies = append(bodies, function.Body)
		}
	}
	return bodies
}

func importedName(spec *ast.ImportSpec) string {
	return path.Base(strings.Trim(spec.Path.Value, "\"`"))
}

// logsLines reports whether package log may be given a flag that has it print the caller's line.
func logsLines(root ast.Node) bool {
	qualifiers, harmless := map[string]bool{"log": true}, map[ast.Node]bool{}
	for node := range ast.Preorder(root) {
		switch node := node.(type) {
		case *ast.ImportSpec:
			if node.Name != nil && (importedName(node) == "log" || strings.Contains(node.Path.Value, `\`)) {
				qualifiers[node.Name.Name] = true
			}
		case *ast.CallExpr:
			harmless[node.Fun] = len(node.Args) > 0 && hasNoFileFlag(node.Args[len(node.Args)-1], qualifiers)
		case *ast.SelectorExpr:
			harmless[node.Sel] = harmless[node] || node.Sel.Name == "New" && !qualifiers[typeName(node.X)]
			if node.Sel.Name == "New" && !harmless[node.Sel] {
				return true
			}
		case *ast.Ident:
			if !harmless[node] && (node.Name == "SetFlags" || node.Name == "New" && qualifiers["."]) {
				return true
			}
		}
	}
	return false
}

func hasNoFileFlag(flags ast.Expr, qualifiers map[string]bool) bool {
	switch flags := ast.Unparen(flags).(type) {
	case *ast.BasicLit:
		return flags.Value == "0"
	case *ast.SelectorExpr:
		return qualifiers[typeName(flags.X)] && slices.Contains([]string{"Ldate", "Ltime", "Lmicroseconds", "LUTC", "Lmsgprefix", "LstdFlags"}, flags.Sel.Name)
	case *ast.BinaryExpr:
		return flags.Op == token.OR && hasNoFileFlag(flags.X, qualifiers) && hasNoFileFlag(flags.Y, qualifiers)
	}
	return false
}
