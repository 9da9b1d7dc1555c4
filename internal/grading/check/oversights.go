package check

import (
	"fmt"
	"go/ast"
	"regexp"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// oversight is a mutant that is wrong only on some inputs, or in some uses.
type oversight struct {
	mutation
	// does completes "a mutant that".
	does string
	// remedy is set if the mutant is wrong whatever the inputs, and says how to catch it.
	remedy string
}

// blindSpots are what code overlooks in a value, as a statement that does the same to the variable §.
func blindSpots() []struct{ of, does, code string } {
	return []struct{ of, does, code string }{
		{"int", "keeps § in 32 bits", "§ = int(int32(§))"},
		{"sized", "has room for only 50 of §", "if len(§) > 50 { § = §[:50] }"},
		{"string", "takes each byte of § for a character", "{ var all_ []rune; for _, b_ := range []byte(§) { all_ = append(all_, rune(b_)) }; § = string(all_) }"},
		{"float64", "takes a tiny § for 0", "if -1e-10 < § && § < 1e-10 { § = 0 }"},
		{"int", "holds § in a float64", "§ = int(float64(§))"},
		{"int", "drops the sign of §", "if § < 0 { § = -§ }"},
		{"string", "takes a tab in § for a space", `§ = strings.ReplaceAll(§, "\t", " ")`},
		{"string", "takes U+FFFD in § for bad UTF-8", `§ = strings.ReplaceAll(§, "\uFFFD", "")`},
		{"sized", "has room for only 1,024 of §", "if len(§) > 1024 { § = §[:1024] }"},
	}
}

// oversights lists those that code allows, with one of each sort before the second of any.
func oversights(code string, p *spec.Problem) []oversight {
	src, ok := gosource.Parse(code)
	file, isFile := src.Root.(*ast.File)
	if !ok || !isFile {
		return nil
	}
	spots := blindSpots()
	sorts := make([][]oversight, 4+len(spots))
	for _, decl := range file.Decls {
		f, ok := decl.(*ast.FuncDecl)
		if !ok || f.Body == nil {
			continue
		}
		sorts[2] = append(sorts[2], narrowings(src, f)...)
		sorts[3] = append(sorts[3], droppedGuards(src, f)...)
		if !regexp.MustCompile(`\b` + f.Name.Name + `[(\[]`).MatchString(p.Signature) {
			continue
		}
		sorts[0] = append(sorts[0], sharedState(src, f)...)
		for _, field := range f.Type.Params.List {
			for _, name := range field.Names {
				first := func(does, statement string) oversight {
					named := strings.NewReplacer("§", name.Name)
					return oversight{mutation: mutation{src.Offset(f.Body.Lbrace), "{", "{ " + named.Replace(statement) + ";"}, does: named.Replace(does)}
				}
				typ := strings.Replace(src.TextOf(field.Type), "...", "[]", 1)
				elem, isList := strings.CutPrefix(typ, "[]")
				if isList && promisesNoChange(p) {
					o := first("reorders its argument §", "defer func(s_ "+typ+") { if n_ := len(s_) - 1; n_ > 0 { s_[0], s_[n_] = s_[n_], s_[0] } }(§)")
					o.remedy = "if the statement forbids that, name the argument under unchanged"
					sorts[1] = append(sorts[1], o)
				}
				for i, spot := range spots {
					switch {
					case spot.of == typ || spot.of == "sized" && (isList || typ == "string"):
						sorts[4+i] = append(sorts[4+i], first(spot.does, spot.code))
					case spot.of == elem:
						each := "for i_ := range § { " + strings.ReplaceAll(spot.code, "§", "§[i_]") + " }"
						sorts[4+i] = append(sorts[4+i], first(strings.Replace(spot.does, "§", "an item of §", 1), "§ = append("+typ+"(nil), §...); "+each))
					}
				}
			}
		}
	}
	return inTurns(sorts)
}

func inTurns(sorts [][]oversight) (all []oversight) {
	for turn := range 2 {
		for _, sort := range sorts {
			all = append(all, sort[min(turn, len(sort)):min(turn+1, len(sort))]...)
		}
	}
	return all
}

// promisesNoChange reports whether the problem seems to ask that arguments stay as they are.
func promisesNoChange(p *spec.Problem) bool {
	promise := regexp.MustCompile(`(?i)\b(unchanged|untouched|unmodified|as (it|they) (is|was|are|were)|(not|never|without) (modif|chang|alter|mutat|reorder))`)
	return len(p.Changes)+len(p.Unchanged) == 0 && promise.MatchString(strings.Join(strings.Fields(p.Statement), " "))
}

// narrowings shrink a sentinel or a result to 32 bits, or pass a result through a float64.
func narrowings(src gosource.Parsed, f *ast.FuncDecl) (all []oversight) {
	ast.Inspect(f.Body, func(node ast.Node) bool {
		if name, ok := node.(*ast.SelectorExpr); ok {
			if old := src.TextOf(name); slices.Contains([]string{"math.MaxInt", "math.MinInt", "math.MaxInt64", "math.MinInt64"}, old) {
				narrow := strings.TrimSuffix(old, "64") + "32"
				all = append(all, oversight{mutation: mutation{src.Offset(name.Pos()), old, narrow}, does: fmt.Sprintf("has %s for %s", narrow, old)})
			}
		}
		return true
	})
	if len(f.Body.List) == 0 || f.Type.Results.NumFields() != 1 {
		return all
	}
	typ := src.TextOf(f.Type.Results.List[0].Type)
	if last, ok := f.Body.List[len(f.Body.List)-1].(*ast.ReturnStmt); ok && len(last.Results) == 1 && (typ == "int" || typ == "int64" || typ == "uint64") {
		old := src.TextOf(last.Results[0])
		for _, through := range []string{"int32", "float64"} {
			change := mutation{src.Offset(last.Results[0].Pos()), old, fmt.Sprintf("%s(%s(%s))", typ, through, old)}
			all = append(all, oversight{mutation: change, does: "works out its result as " + through})
		}
	}
	return all
}

// droppedGuards skip an early return.
func droppedGuards(src gosource.Parsed, f *ast.FuncDecl) (all []oversight) {
	for _, statement := range f.Body.List {
		if guard, ok := statement.(*ast.IfStmt); ok && guard.Else == nil && len(guard.Body.List) == 1 {
			if _, returns := guard.Body.List[0].(*ast.ReturnStmt); returns {
				old := src.TextOf(guard.Cond)
				all = append(all, oversight{mutation: mutation{src.Offset(guard.Cond.Pos()), old, "false && (" + old + ")"}, does: "lacks this guard"})
			}
		}
	}
	return all
}
