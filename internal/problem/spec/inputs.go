package spec

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	maxRules      = 20
	maxSituations = 40
	// MaxLarge bounds a problem's large cases, each of which gets the problem's whole limits.
	MaxLarge = 12
)

// Clause is a piece of Go about a problem's inputs: an expression, or the body of a function.
type Clause struct {
	// Key is its place in the file, such as "cover[2]". A rule has no Name.
	Key, Name, Code string
}

func (d *Decoder) inputKeys(p *Problem) []Key {
	rule := func(c *Clause) Shape { return d.expression(&c.Code).Then(func(l Literal) { c.Key = l.Key }) }
	rules := List(d, &p.Valid, maxRules, rule)
	several := rules.schema
	rules.schema = func() schema { return schema{AnyOf: []schema{rule(new(Clause)).schema(), several()}} }
	unchanged := d.Words(&p.Unchanged, maxChanges)
	return []Key{
		{"valid", rules, "Go conditions over the parameters, which every input must meet. Some case must reach each bound in them."},
		{"cover", d.clauses(&p.Cover, maxSituations), "Situations that some case of every submission must be in: names, each with a Go condition over the parameters."},
		{"large", d.clauses(&p.Large, MaxLarge), "Cases that only compiled code meets: names, each with its arguments in Go."},
		{"unchanged", unchanged, "The parameters that the function must leave as they were."},
	}
}

// clauses is a mapping from names to Go.
func (d *Decoder) clauses(into *[]Clause, limit int) Shape {
	read := func(l Literal) {
		if l.Kind != MapLiteral && l.Kind != NullLiteral {
			d.failAt(l.Position, "must be a mapping with a line \"name: Go\" for each, and no dashes, not %s", l.describe())
			return
		}
		if len(l.Items) > 2*limit {
			d.failAt(l.Position, "has %d items; the limit is %d", len(l.Items)/2, limit)
			return
		}
		for i := 0; i < len(l.Items); i += 2 {
			c := Clause{Key: fmt.Sprintf("%s[%d]", l.Key, i/2), Name: strings.Join(strings.Fields(l.Items[i].Text), " ")}
			d.visit(d.expression(&c.Code), c.Key, l.Items[i+1])
			if c.Name == "" || utf8.RuneCountInString(c.Name) > MaxTitle {
				d.Fail(c.Key, "needs a name of 1 to %d characters", MaxTitle)
			} else if slices.ContainsFunc(*into, func(other Clause) bool { return other.Name == c.Name }) {
				d.Fail(c.Key, "another has the name %q", c.Name)
			}
			*into = append(*into, c)
		}
	}
	return Shape{read, func() schema {
		return schema{Type: []string{"object"}, Patterned: map[string]schema{"": d.expression(new(string)).schema()}}
	}}
}

// GroupsOfLarge returns the groups that name a large case, or else those of the generated cases.
func (p *Problem) GroupsOfLarge(name string) []int {
	if groups := p.GroupsOf(name, ""); len(groups) > 0 {
		return groups
	}
	return p.GeneratedGroups()
}

// hashInputs adds nothing for a problem without these keys.
func hashInputs(h io.Writer, p *Problem) {
	for _, c := range slices.Concat(p.Valid, p.Cover, p.Large) {
		fmt.Fprintln(h, c.Key)
		hashCode(h, c.Code)
	}
	for _, c := range p.Large {
		fmt.Fprintln(h, p.GroupsOfLarge(c.Name))
	}
	for _, t := range p.Hidden {
		if t.Large {
			fmt.Fprintln(h, "large", t.Key)
		}
	}
	if len(p.Unchanged) > 0 {
		fmt.Fprintf(h, "unchanged %q\n", slices.Sorted(slices.Values(p.Unchanged)))
	}
}
