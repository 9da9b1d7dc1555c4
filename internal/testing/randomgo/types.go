package randomgo

import (
	"slices"
	"strings"
)

// typ is a type as written in Go. Maps have keys without brackets, and
// functions take one int, so a type can be taken apart as text.
type typ string

var (
	integers    = []typ{"int", "int", "int8", "uint8", "uint16", "rune", "uint32", "int64", "uint64", "Num", "Other"}
	ordered     = slices.Concat(integers, []typ{"string", "string", "Name"})
	comparables = slices.Concat(ordered, []typ{"bool", "Point", "Twin"})
	plainTypes  = slices.Concat(comparables, []typ{"float64", "float32", "Box", "Point", "any", "Shape", "error", "Pair[Num, string]"})
)

// printableType has no pointer or function in it, whose addresses would show.
func (g *generator) printableType() typ {
	switch g.IntN(9) {
	case 0, 1:
		return "[]" + g.printableType()
	case 2:
		return "[2]" + g.printableType()
	case 3:
		return "map[" + pick(g, comparables) + "]" + g.printableType()
	}
	return pick(g, plainTypes)
}

// anyType often repeats a type in scope, so that variables meet.
func (g *generator) anyType() typ {
	switch n := g.IntN(12); {
	case n < 5 && len(g.scope) > 0:
		return pick(g, g.scope).typ
	case n == 5:
		return "*" + g.printableType()
	case n == 6:
		return "func(int) " + g.printableType()
	}
	return g.printableType()
}

func (t typ) printable() bool {
	return !strings.Contains(string(t), "*") && !strings.Contains(string(t), "func")
}

// split gives the family whose templates make a t, and t's key and element.
func (t typ) split() (family string, key, elem typ) {
	if rest, ok := strings.CutPrefix(string(t), "map["); ok {
		k, e, _ := strings.Cut(rest, "]")
		return "map", typ(k), typ(e)
	}
	for _, prefix := range []string{"[]", "[2]", "*", "func(int) "} {
		if rest, ok := strings.CutPrefix(string(t), prefix); ok {
			return prefix, "", typ(rest)
		}
	}
	switch {
	case slices.Contains(integers, t):
		return "integer", "", ""
	case t == "float32" || t == "float64":
		return "float", "", ""
	case t == "Name":
		return "string", "", ""
	case t == "Twin":
		return "Point", "", ""
	}
	return string(t), "", ""
}

// bindings are the types that a template's letters stand for.
type bindings map[string]typ

// resolve replaces the letters in a template's type, choosing those not yet bound.
func (g *generator) resolve(pattern string, bound bindings) typ {
	var out strings.Builder
	for i, letter := range pattern {
		alone := letter >= 'A' && letter <= 'Z' && (i+1 == len(pattern) || pattern[i+1] == ']')
		if !alone {
			out.WriteRune(letter)
			continue
		}
		if _, ok := bound[string(letter)]; !ok {
			bound[string(letter)] = g.choose(letter)
		}
		out.WriteString(string(bound[string(letter)]))
	}
	return typ(strings.ReplaceAll(out.String(), "func~", "func(int) "))
}

func (g *generator) choose(letter rune) typ {
	switch letter {
	case 'N':
		return pick(g, integers)
	case 'O':
		return pick(g, ordered)
	case 'C':
		return pick(g, comparables)
	case 'P':
		if t := g.anyType(); t.printable() {
			return t
		}
		return g.printableType()
	}
	return g.anyType()
}
