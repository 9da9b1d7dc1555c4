package check

import (
	"go/ast"
	"go/parser"
	"go/token"
)

// source is Go text with its syntax. Only text that the analysis process has passed is
// parsed here, in the caller's process.
type source struct {
	text string
	root ast.Node
	// start is the position of text's first byte.
	start token.Pos
}

// parseSource reads declarations, with or without a package clause, or one expression.
func parseSource(text string) (source, bool) {
	for _, prefix := range []string{"package main;", ""} {
		file, err := parser.ParseFile(token.NewFileSet(), "", prefix+text, parser.SkipObjectResolution)
		if err == nil {
			return source{text, file, file.FileStart + token.Pos(len(prefix))}, true
		}
	}
	files := token.NewFileSet()
	start := token.Pos(files.Base())
	expr, err := parser.ParseExprFrom(files, "", text, parser.SkipObjectResolution)
	return source{text, expr, start}, err == nil
}

func (s source) offset(pos token.Pos) int { return int(pos - s.start) }

func (s source) textOf(node ast.Node) string {
	return s.text[s.offset(node.Pos()):s.offset(node.End())]
}
