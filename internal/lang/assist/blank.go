package assist

import (
	"go/ast"
	"go/parser"
	"go/token"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/snippet"
)

const blankName = "__"

// sources are the files to check. One of them holds the code, and has its mark.
type sources struct {
	// shared declare what the code may use, and apart what it may not.
	shared, apart []marked
	// lead is how many bytes of a blank's expression lie before the mark.
	lead int
}

func unmarked(text string) marked { return marked{snippet.WithoutPackageClause(text), -1} }

func (s Setting) around(code marked) sources {
	if !s.Blank {
		return sources{shared: []marked{unmarked(s.Provided), unmarked(s.Subject), repair(code)}}
	}
	var tests strings.Builder
	for _, expr := range s.Tests {
		tests.WriteString("func _() { _ = " + expr + "\n}\n")
	}
	all := sources{shared: []marked{unmarked(s.Provided)}, apart: []marked{unmarked(s.Driver), unmarked(tests.String())}}
	expr := repairExpression(code)
	all.lead = expr.mark
	for _, file := range []*marked{&all.apart[0], &all.shared[0], &all.apart[1]} {
		if fillFirstBlank(file, expr) {
			return all
		}
	}
	// The blank is in hidden code, of which nothing may be told.
	alone := marked{"var _ = " + blankName, -1}
	fillFirstBlank(&alone, expr)
	all.apart = []marked{alone}
	return all
}

func fillFirstBlank(file *marked, expr marked) bool {
	for t := range gosource.Tokens(file.text) {
		if t.Kind == token.IDENT && t.Text == blankName {
			file.text = file.text[:t.Offset] + "(" + expr.text + ")" + file.text[t.Offset+len(blankName):]
			if expr.mark >= 0 {
				file.mark = t.Offset + len("(") + expr.mark
			}
			return true
		}
	}
	return false
}

// repairExpression returns the code's first expression, without what follows it.
func repairExpression(code marked) marked {
	const head = "var _ = "
	r := repairer{repairBudget}
	code = r.repair(marked{head + code.text, len(head) + code.mark})
	file, _ := parser.ParseFile(token.NewFileSet(), "", packageClause+code.text, parser.SkipObjectResolution|parser.AllErrors)
	for node := range ast.Preorder(file) {
		spec, ok := node.(*ast.ValueSpec)
		if !ok || len(spec.Values) == 0 {
			continue
		}
		offset := func(pos token.Pos) int { return min(int(pos-file.FileStart)-len(packageClause), len(code.text)) }
		if span := (Span{offset(spec.Values[0].Pos()), offset(spec.Values[0].End())}); code.marks(span) {
			return marked{code.text[span.From:span.To], code.mark - span.From}
		}
		break
	}
	return marked{"nil", -1}
}

func (p *program) findBlanks() {
	for _, file := range p.files {
		for node := range ast.Preorder(file) {
			if name, ok := node.(*ast.Ident); ok && name.Name == blankName {
				p.blanks = append(p.blanks, name.Pos())
			}
		}
	}
}

// reachesEveryBlank reports whether a name that is declared around the code means something at the other blanks too.
func (p *program) reachesEveryBlank(name string) bool {
	for _, pos := range p.blanks {
		if _, obj := p.scopeAt(pos).LookupParent(name, pos); obj == nil {
			return false
		}
	}
	return true
}
