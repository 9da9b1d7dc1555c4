// Package golf scores snippets. The metric rewards less program, not less
// readable program; docs/golf.md defines it.
package golf

import (
	"go/ast"
	"go/token"
	"unicode/utf8"

	"github.com/fore-judge/fore/internal/lang/gosource"
)

// How many bytes one token buys. Text that a program can read back is dearer,
// since it could carry data.
const (
	dataBytes = 8
	nameBytes = 32
)

// Score is a snippet's size, by four measures.
type Score struct {
	Golf    int `json:"golf"`
	Tokens  int `json:"tokens"`
	Nesting int `json:"nesting"`
	Chars   int `json:"chars"`
}

// Measure scores text, which has no package clause. root is its tree, in which
// base is the position of its first byte.
func Measure(text string, root ast.Node, base token.Pos) Score {
	score := Score{Nesting: nesting(root, 0)}
	readable := readableNames(root)
	for _, declaration := range gosource.Declarations(text) {
		isImport := declaration[0].Kind == token.IMPORT
		for _, t := range declaration {
			if !isImport || t.Kind == token.IDENT || t.Kind == token.PERIOD {
				score.Tokens += cost(t, readable[base+token.Pos(t.Offset)])
				score.Chars += utf8.RuneCountInString(t.Text)
			}
		}
	}
	bytes, chars := readableLayout(text, root, base)
	score.Tokens += (bytes + dataBytes - 1) / dataBytes
	score.Chars += chars
	score.Golf = score.Tokens + score.Nesting
	return score
}

func cost(t gosource.Token, readable bool) int {
	switch {
	case t.Kind == token.IDENT && !readable:
		return (len(t.Text) + nameBytes - 1) / nameBytes
	case t.Kind.IsLiteral():
		return (len(t.Text) + dataBytes - 1) / dataBytes
	}
	return 1
}

// nesting sums the depths of the control structures in and under root.
func nesting(root ast.Node, depth int) (sum int) {
	inner := depth
	switch root.(type) {
	case *ast.IfStmt, *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt, *ast.FuncLit:
		sum, inner = depth, depth+1
	}
	ast.Inspect(root, func(child ast.Node) bool {
		if child == root {
			return true
		}
		if isElseIf(root, child) {
			sum += nesting(child, depth)
		} else if child != nil {
			sum += nesting(child, inner)
		}
		return false
	})
	return sum
}

func isElseIf(parent, child ast.Node) bool {
	outer, parentIsIf := parent.(*ast.IfStmt)
	inner, childIsIf := child.(*ast.IfStmt)
	return parentIsIf && childIsIf && outer.Else == inner
}
