package calls

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// whyInvalid words a broken rule for a solver, who does not know the authors' package edge.
// A rule that is more than ranges is quoted.
func whyInvalid(rule spec.Clause) string {
	if parsed, err := parser.ParseExpr(rule.Code); err == nil {
		if words, ok := rangesInWords(parsed); ok {
			return words
		}
	}
	return "it breaks the rule " + clauseText(rule)
}

func commentedRules(rules []spec.Clause) (texts []string) {
	for _, rule := range rules {
		text := strings.TrimSpace(rule.Code)
		if parsed, err := parser.ParseExpr(text); err == nil {
			if words, ok := rangesInWords(parsed); ok {
				text = "// " + words + "\n" + text
			}
		}
		texts = append(texts, text)
	}
	return texts
}

func rangesInWords(rule ast.Expr) (string, bool) {
	rule = ast.Unparen(rule)
	if both, ok := rule.(*ast.BinaryExpr); ok && both.Op == token.LAND {
		left, leftOK := rangesInWords(both.X)
		right, rightOK := rangesInWords(both.Y)
		return left + ", and " + right, leftOK && rightOK
	}
	if args, ok := argumentsOf(rule, "edge.AllIn", 3); ok {
		return fmt.Sprintf("every item of %s must be from %s", types.ExprString(args[0]), boundsText(args)), true
	}
	args, ok := argumentsOf(rule, "edge.In", 3)
	if !ok {
		return "", false
	}
	if text, ok := argumentsOf(args[0], "edge.Chars", 1); ok {
		return fmt.Sprintf("%s must be valid UTF-8 of %s characters", types.ExprString(text[0]), boundsText(args)), true
	}
	return fmt.Sprintf("%s must be from %s", types.ExprString(args[0]), boundsText(args)), true
}

func boundsText(args []ast.Expr) string {
	return types.ExprString(args[1]) + " to " + types.ExprString(args[2])
}

func argumentsOf(expr ast.Expr, function string, count int) ([]ast.Expr, bool) {
	call, ok := expr.(*ast.CallExpr)
	if !ok || len(call.Args) != count || types.ExprString(call.Fun) != function {
		return nil, false
	}
	return call.Args, true
}
