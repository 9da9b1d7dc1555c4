package function

import (
	"cmp"
	"go/ast"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/grading/calls"
	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// ConstantCheats are solutions that give the same results whatever they are asked.
func ConstantCheats(p *spec.Problem) []calls.Cheat {
	return []calls.Cheat{
		{Name: "the zero value", Code: fillSignature(p.Signature, "false")},
		{Name: "true", Code: fillSignature(p.Signature, "true")},
	}
}

// fillSignature gives each function a body that returns zero values, with truth for each bool.
func fillSignature(signature, truth string) string {
	src, ok := gosource.Parse(signature)
	file, isFile := src.Root.(*ast.File)
	if !ok || !isFile {
		return ""
	}
	var code strings.Builder
	for _, decl := range file.Decls {
		code.WriteString(src.TextOf(decl))
		if function, ok := decl.(*ast.FuncDecl); ok && function.Body == nil {
			var results []string
			for _, field := range cmp.Or(function.Type.Results, &ast.FieldList{}).List {
				result := "*new(" + src.TextOf(field.Type) + ")"
				if src.TextOf(field.Type) == "bool" {
					result = truth
				}
				results = append(results, slices.Repeat([]string{result}, max(1, len(field.Names)))...)
			}
			code.WriteString(" { return " + strings.Join(results, ", ") + " }")
		}
		code.WriteString("\n")
	}
	return code.String()
}
