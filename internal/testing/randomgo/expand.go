package randomgo

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// expansion is one template being filled in.
type expansion struct {
	*generator
	bound bindings
	named map[string]string
}

func (g *generator) expand(template string, bound bindings) string {
	x := expansion{g, bound, map[string]string{}}
	var out strings.Builder
	for template != "" {
		text, rest, found := strings.Cut(template, "‹")
		out.WriteString(text)
		hole, after, _ := strings.Cut(rest, "›")
		if template = after; found {
			words := strings.Fields(hole)
			out.WriteString(x.fill(words[0], words[1:]))
		}
	}
	return out.String()
}

func (x expansion) fill(verb string, args []string) string {
	switch verb {
	case "e":
		return x.expr(x.resolve(args[0], x.bound))
	case "v":
		return x.variableExpr(x.resolve(args[0], x.bound))
	case "place":
		return x.place(x.resolve(args[0], x.bound))
	case "type":
		return string(x.resolve(args[0], x.bound))
	case "name":
		return x.name(args[0])
	case "digit":
		return strconv.Itoa(x.IntN(10))
	case "oneof":
		return pick(x.generator, args)
	case "keep":
		return x.declare(args)
	}
	outer := len(x.scope)
	defer func() { x.scope = x.scope[:outer] }()
	if verb == "with" {
		x.declare(args[1:])
		return x.expr(x.resolve(args[0], x.bound))
	}
	return "\n" + x.declare(args) + x.block(verb == "loop")
}

func (x expansion) name(letter string) string {
	if x.named[letter] == "" {
		x.named[letter] = x.fresh(letter)
	}
	return x.named[letter]
}

// declare puts variables in scope, and returns statements that use them.
func (x expansion) declare(declarations []string) (uses string) {
	for _, declaration := range declarations {
		v := variable{name: x.name(declaration[:1]), typ: x.resolve(declaration[2:], x.bound), readOnly: declaration[1] == '='}
		x.scope = append(x.scope, v)
		uses += "_ = " + v.name + "\n"
	}
	return uses
}

func (g *generator) block(loop bool) string {
	wasInLoop := g.inLoop
	g.inLoop, g.nesting = loop, g.nesting+1
	defer func() { g.inLoop, g.nesting = wasInLoop, g.nesting-1 }()
	var body strings.Builder
	for range 1 + g.IntN(3) {
		body.WriteString(g.statement())
	}
	return body.String()
}

func (g *generator) statement() string {
	switch n := g.IntN(10); {
	case n < 2:
		return g.expand(pick(g, declarations), bindings{}) + "\n"
	case n < 4:
		return g.expand(pick(g, prints), bindings{}) + "\n"
	case n == 4 && g.inLoop:
		return g.expand("if ‹v bool› { ‹oneof break continue› }\n", bindings{})
	case n < 8 && g.nesting < maxBlockDepth:
		return g.expand(pick(g, compounds), bindings{}) + "\n"
	}
	return g.expand(pick(g, assignments), bindings{}) + "\n"
}

func (g *generator) variables(keep func(variable) bool) []variable {
	return slices.DeleteFunc(slices.Clone(g.scope), func(v variable) bool { return !keep(v) })
}

// place falls back on a variable that nothing else can see.
func (g *generator) place(t typ) string {
	var places []string
	for _, v := range g.variables(func(v variable) bool { return !v.readOnly }) {
		switch {
		case v.typ == t:
			places = append(places, v.name)
		case v.typ == "*"+t:
			places = append(places, "(*"+v.name+")")
		case v.typ == "[2]"+t:
			places = append(places, v.name+"[1]")
		case v.typ == "Box" && t == "Point":
			places = append(places, v.name+".Point")
		case (v.typ == "Box" || v.typ == "Point") && t == "int":
			places = append(places, v.name+".X")
		}
	}
	if len(places) == 0 {
		return fmt.Sprintf("(*new(id[%s](%s)))", t, g.literal(t))
	}
	return pick(g, places)
}

func (g *generator) expr(t typ) string {
	if g.IntN(5) == 0 {
		return g.literal(t)
	}
	return g.variableExpr(t)
}

func (g *generator) variableExpr(t typ) string {
	known := g.variables(func(v variable) bool { return v.typ == t })
	if len(known) > 0 && (g.depth >= maxExprDepth || g.IntN(2) == 0) {
		return pick(g, known).name
	}
	if g.depth >= maxExprDepth {
		return fmt.Sprintf("id(%s)", g.literal(t))
	}
	family, _, _ := t.split()
	if templates := operations[family]; len(templates) > 0 && g.IntN(4) > 0 {
		return g.typed(pick(g, templates), t)
	}
	for _, f := range g.functions {
		if f.results[0] == t && g.IntN(2) == 0 {
			return g.typed("first("+f.name+"(‹e A›, ‹e B›))", t, f.params[:]...)
		}
	}
	return g.typed(pick(g, anyOperations), t)
}

func (g *generator) literal(t typ) string {
	family, _, _ := t.split()
	return g.typed(pick(g, literals[family]), t)
}

// typed expands a template for an expression of type t, one level deeper.
func (g *generator) typed(template string, t typ, params ...typ) string {
	g.depth++
	defer func() { g.depth-- }()
	_, key, elem := t.split()
	bound := bindings{"T": t, "K": key, "E": elem}
	for i, param := range params {
		bound[string(rune('A'+i))] = param
	}
	return g.expand(template, bound)
}
