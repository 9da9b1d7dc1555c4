package spec

import (
	"slices"
	"strconv"
	"strings"
)

// collection is a Go slice or map, which may be written as YAML's own list or mapping.
func (d *Decoder) collection(into *string, kind LiteralKind, jsonType string) Shape {
	return Shape{func(l Literal) {
		if l.Kind != kind {
			d.expression(into).read(l)
			return
		}
		var outcomes []Literal
		for i, item := range d.data(l).Items {
			if kind == ListLiteral || i%2 == 0 {
				outcomes = append(outcomes, item)
			} else if _, isReal := realNumber(item); !isReal {
				d.failAt(item.Position, "a weight must be a number, not %s", item.describe())
			}
		}
		goType := commonType(outcomes)
		if goType == "" {
			d.failAt(l.Position, "must hold values that are all numbers, all strings or all bools; write others in Go")
		}
		*into = goCollection(l, goType)
	}, func() schema { return schema{Type: []string{"string", jsonType}} }}
}

// commonType returns the Go type of scalars of one kind, or "".
func commonType(items []Literal) string {
	if len(items) == 0 || slices.ContainsFunc(items, func(l Literal) bool { return l.Kind != items[0].Kind }) {
		return ""
	}
	if items[0].Kind == NumberLiteral && slices.ContainsFunc(items, func(l Literal) bool { return strings.Contains(l.Text, ".") }) {
		return "float64"
	}
	return map[LiteralKind]string{BoolLiteral: "bool", NumberLiteral: "int", StringLiteral: "string"}[items[0].Kind]
}

func goCollection(l Literal, goType string) string {
	var parts []string
	for i, item := range l.Items {
		if l.Kind == ListLiteral || i%2 == 0 {
			parts = append(parts, item.String())
		} else {
			weight, _ := realNumber(item)
			parts[i/2] += ": " + strconv.FormatFloat(weight, 'g', -1, 64)
		}
	}
	if l.Kind == ListLiteral {
		return "[]" + goType + "{" + strings.Join(parts, ", ") + "}"
	}
	return "map[" + goType + "]float64{" + strings.Join(parts, ", ") + "}"
}
