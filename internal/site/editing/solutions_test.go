package editing

import (
	"flag"
	"go/ast"
	"go/token"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/lang/assist"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
)

var namesPerSolution = flag.Int("names", 2, "how many names to try in each built-in solution")

func eachSolution(t *testing.T, try func(p *spec.Problem, code string, random *rand.Rand)) {
	problems, err := catalog.Open(t.Context(), kinds.Format(), catalog.Options{})
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, p := range problems.All() {
		for _, solution := range p.Accepted {
			try(p, solution.Code, random)
		}
	}
}

// usedNames leaves out the names that are being declared.
func usedNames(t *testing.T, code string) (spans []assist.Span) {
	syntax, rejection := snippet.Parse(code)
	if rejection != nil {
		t.Fatal(rejection)
	}
	var declared []ast.Expr
	declare := func(names ...*ast.Ident) {
		for _, name := range names {
			declared = append(declared, name)
		}
	}
	for node := range ast.Preorder(syntax.Root) {
		switch node := node.(type) {
		case *ast.File:
			declare(node.Name)
		case *ast.ImportSpec:
			declare(node.Name)
		case *ast.FuncDecl:
			if declare(node.Name); node.Recv != nil {
				for part := range ast.Preorder(node.Recv) {
					name, _ := part.(*ast.Ident)
					declare(name)
				}
			}
		case *ast.TypeSpec:
			declare(node.Name)
		case *ast.LabeledStmt:
			declare(node.Label)
		case *ast.Field:
			declare(node.Names...)
		case *ast.ValueSpec:
			declare(node.Names...)
		case *ast.RangeStmt:
			declared = append(declared, node.Key, node.Value)
		case *ast.AssignStmt:
			if node.Tok == token.DEFINE {
				declared = append(declared, node.Lhs...)
			}
		case *ast.Ident:
			if node.Name != "_" && !slices.Contains(declared, ast.Expr(node)) {
				spans = append(spans, assist.Span{From: int(node.Pos() - syntax.Base), To: int(node.End() - syntax.Base)})
			}
		}
	}
	return spans
}

func TestTheNamesInBuiltInSolutionsAreOffered(t *testing.T) {
	var tried, offeredUnfinished int
	eachSolution(t, func(p *spec.Problem, code string, random *rand.Rand) {
		spans := usedNames(t, code)
		random.Shuffle(len(spans), func(i, j int) { spans[i], spans[j] = spans[j], spans[i] })
		for _, span := range spans[:min(len(spans), *namesPerSolution)] {
			name, above, below := code[span.From:span.To], code[:span.From], code[span.To:]
			offers := func(below string) bool {
				answer := assist.Ask(assist.Question{Code: above + below, Offset: span.From, Setting: settingOf(p)})
				return slices.ContainsFunc(answer.Completions.Items, func(c assist.Completion) bool { return c.Label == name })
			}
			place := above[strings.LastIndexByte(above, '\n')+1:] + "‸" + name
			if !offers(below) {
				t.Errorf("%s: not offered: %s", p.Slug, place)
			}
			if assist.Ask(assist.Question{Topic: assist.Hovering, Code: code, Offset: span.From, Setting: settingOf(p)}).Hover == nil {
				t.Errorf("%s: not described: %s", p.Slug, place)
			}
			_, rest, _ := strings.Cut(below, "\n")
			if tried++; offers("\n" + rest) {
				offeredUnfinished++
			} else {
				t.Logf("%s: not offered without the rest of its line: %s", p.Slug, place)
			}
		}
	})
	// Without the rest of its line, a name can look like a new one, or like a type.
	if t.Logf("%d of %d", offeredUnfinished, tried); tried < 200 || offeredUnfinished*100 < tried*98 {
		t.Errorf("only %d of %d names were offered without the rest of their lines", offeredUnfinished, tried)
	}
}

func TestMangledSolutionsGetAnAnswer(t *testing.T) {
	scraps := []string{"", "", "(", ")", "{", "}", "[", "]", ".", ",", "\"", "`", "/*", "//", "\n", ":=", "func", "\nfunc ", "type ", "case ", "*", "...", "é", "'"}
	eachSolution(t, func(p *spec.Problem, solution string, random *rand.Rand) {
		for range *namesPerSolution {
			code, at := []rune(solution), 0
			for range 1 + random.IntN(3) {
				at = random.IntN(len(code) + 1)
				code = slices.Replace(code, at, min(at+random.IntN(12), len(code)), []rune(scraps[random.IntN(len(scraps))])...)
			}
			q := assist.Question{Topic: assist.Topic(random.IntN(3)), Code: string(code), Setting: settingOf(p)}
			q.Offset = len(string(code[:min(at+random.IntN(8), len(code))]))
			func() {
				defer func() {
					if cause := recover(); cause != nil {
						t.Errorf("%v, on topic %d of %s‸%s", cause, q.Topic, q.Code[:q.Offset], q.Code[q.Offset:])
					}
				}()
				if answer := assist.Ask(q); answer.Refusal != "" || answer.Completions.From > q.Offset || answer.Hover != nil && answer.Hover.To > len(q.Code) {
					t.Errorf("%+v gave %+v", q, answer)
				}
			}()
		}
	})
}
