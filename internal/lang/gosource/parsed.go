package gosource

import (
	"go/ast"
	"go/parser"
	"go/token"
)

// Parsed is Go text with its syntax. Only text that the analysis process has passed is
// parsed here, in the caller's process.
type Parsed struct {
	text string
	Root ast.Node
	// start is the position of text's first byte.
	start token.Pos
}

// Parse reads declarations, with or without a package clause, or one expression.
func Parse(text string) (Parsed, bool) {
	for _, prefix := range []string{"package main;", ""} {
		file, err := parser.ParseFile(token.NewFileSet(), "", prefix+text, parser.SkipObjectResolution)
		if err == nil {
			return Parsed{text, file, file.FileStart + token.Pos(len(prefix))}, true
		}
	}
	files := token.NewFileSet()
	start := token.Pos(files.Base())
	expr, err := parser.ParseExprFrom(files, "", text, parser.SkipObjectResolution)
	return Parsed{text, expr, start}, err == nil
}

// Offset is the place of pos in the text.
func (s Parsed) Offset(pos token.Pos) int { return int(pos - s.start) }

// TextOf returns a node as it was written.
func (s Parsed) TextOf(node ast.Node) string {
	return s.text[s.Offset(node.Pos()):s.Offset(node.End())]
}
