// Package randomgo writes random Go programs for comparing the engines. Each is
// well typed, ends, and prints the same whatever order Go leaves unspecified.
//
// Programs grow from templates, in which a hole ‹verb arguments› is filled in:
//
//	‹e T›        an expression of type T, perhaps constant
//	‹v T›        one that is not constant
//	‹place T›    something of type T that can be assigned to
//	‹type T›     the type's name
//	‹name a›     a fresh name, the same for each a in the template
//	‹block a:T›  statements, with those variables in scope; a=T is read-only
//	‹loop a:T›   the same, where break and continue may appear
//	‹with T a:U› an expression of type T with those variables in scope
//	‹keep a:T›   nothing, but the variables stay in scope after the template
//
// A type is a name from the prelude, a composite such as []T, or a letter that
// is chosen once for the template: T (the type asked for, or any), U (any), N
// (an integer), O (ordered), C (comparable), P (printable), and the E and K of T.
package randomgo

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"strings"
)

//go:embed prelude.txt
var prelude string

const (
	functionCount  = 4
	mainStatements = 25
	maxExprDepth   = 3
	maxBlockDepth  = 3
)

type variable struct {
	name     string
	typ      typ
	readOnly bool
}

type function struct {
	name    string
	params  [2]typ
	results [2]typ
}

type generator struct {
	*rand.Rand
	scope     []variable
	functions []function
	names     int
	// depth counts the expressions, and nesting the blocks, around this point.
	depth, nesting int
	inLoop         bool
}

// Program returns the program of a seed.
func Program(seed uint64) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	var out strings.Builder
	out.WriteString(prelude)
	for range functionCount {
		out.WriteString(g.function())
	}
	out.WriteString("func main() {\n")
	for range mainStatements {
		out.WriteString(g.statement())
	}
	for _, v := range g.scope {
		if v.typ.printable() {
			fmt.Fprintf(&out, "show(%q, %s)\n", v.name, v.name)
		}
	}
	return out.String() + "}\n"
}

// function declares one that may call those before it, while the fuel lasts.
func (g *generator) function() string {
	f := function{name: g.fresh("f"), params: [2]typ{g.anyType(), g.anyType()}, results: [2]typ{g.anyType(), g.anyType()}}
	bound := bindings{"A": f.params[0], "B": f.params[1], "R": f.results[0], "S": f.results[1]}
	source := "func " + f.name + g.expand(pick(g, functionTemplates), bound) + "\n"
	g.functions = append(g.functions, f)
	return source
}

func (g *generator) fresh(stem string) string {
	g.names++
	return fmt.Sprint(stem, g.names)
}

func pick[T any](g *generator, choices []T) T { return choices[g.IntN(len(choices))] }
