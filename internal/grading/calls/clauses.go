package calls

import (
	"cmp"
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// boundMark parts the key of a rule from the number of a bound in it.
const boundMark = "#"

// placeOf is the key in the problem file at which a tool stands.
func placeOf(key string) string {
	place, _, _ := strings.Cut(key, boundMark)
	return place
}

// clauseEntries are the problem's rules, situations and large cases, to be compiled among the tools.
func (b *Binder) clauseEntries() (entries []snippet.Entry) {
	names := parameterNames(b.Problem)
	var params, types []string
	for i, param := range b.Target.Params {
		params = append(params, cmp.Or(nameAt(names, i), param.Name, "_")+" "+param.Type.Name())
		types = append(types, param.Type.Name())
	}
	for _, c := range slices.Concat(b.Problem.Valid, situations(b.Problem)) {
		entry := snippet.Entry{Name: c.Key, Params: strings.Join(params, ", "), Expr: c.Code}
		if isBody(c.Code) {
			entry.Expr = "func() bool { " + c.Code + "\n}()"
		}
		entries = append(entries, entry)
	}
	for _, c := range b.Problem.Large {
		if !isBody(c.Code) {
			c.Code = "return " + c.Code
		}
		expr := fmt.Sprintf("func(r *rand.Rand) (%s) { %s\n}(caseRand())", strings.Join(types, ", "), c.Code)
		entries = append(entries, snippet.Entry{Name: c.Key, Expr: expr})
	}
	return entries
}

func (b *Binder) checkClauses() {
	for _, c := range slices.Concat(b.Problem.Valid, b.Problem.Cover) {
		b.CheckTool(c.Key, OneValue(func(t value.Type) error {
			if t.Form() != value.BoolForm {
				return fmt.Errorf("must be a bool, but gives %s", t.Name())
			}
			return nil
		}))
	}
}

// situations are those that the problem names, and the bounds in its rules.
func situations(p *spec.Problem) (all []spec.Clause) {
	for _, rule := range p.Valid {
		for i, bound := range bounds(rule.Code) {
			all = append(all, spec.Clause{Key: fmt.Sprint(rule.Key, boundMark, i), Code: bound})
		}
	}
	return append(all, p.Cover...)
}

// bounds gives a condition for reaching each bound that a rule sets outright:
// with <=, >=, edge.In or edge.AllIn, and not under an ||.
func bounds(rule string) (conditions []string) {
	if isBody(rule) || len(splitAt(rule, token.LOR)) > 1 {
		return nil
	}
	for _, term := range splitAt(rule, token.LAND) {
		if sides := splitAt(term, token.LEQ, token.GEQ); len(sides) == 2 {
			conditions = append(conditions, sides[0]+" == "+sides[1])
		}
		function, rest, _ := strings.Cut(term, "(")
		format := map[string]string{"edge.In": "%s == %s", "edge.AllIn": "slices.Contains(%s, %s)"}[function]
		if args := splitAt(strings.TrimSuffix(rest, ")"), token.COMMA); format != "" && len(args) == 3 && len(splitAt(term, token.EQL, token.NEQ)) == 1 {
			conditions = append(conditions, fmt.Sprintf(format, args[0], args[1]), fmt.Sprintf(format, args[0], args[2]))
		}
	}
	return conditions
}

// isBody reports whether code is statements, and not an expression.
func isBody(code string) bool { return len(splitAt(code, token.RETURN)) > 1 }

// splitAt cuts code at those of the separators that are outside all brackets, and drops its comments.
func splitAt(code string, separators ...token.Token) (parts []string) {
	var part strings.Builder
	depth, from := 0, 0
	for t := range gosource.Tokens(code) {
		depth += t.Nesting()
		separates := depth == 0 && slices.Contains(separators, t.Kind)
		if separates || t.Kind == token.COMMENT {
			part.WriteString(code[from:t.Offset])
			from = t.Offset + len(t.Text)
		}
		if separates {
			parts = append(parts, strings.TrimSpace(part.String()))
			part.Reset()
		}
	}
	return append(parts, strings.TrimSpace(part.String()+code[from:]))
}
