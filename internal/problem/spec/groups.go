package spec

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

const (
	MaxGroups = 20
	maxWeight = 1e6
)

// Group is a named share of a problem's credit, earned by passing all of its tests.
type Group struct {
	// Key is the group's place in the file, such as "groups[0]".
	Key, Name string
	Weight    float64
	// Tests are patterns for the names of its tests, beside those that name the group themselves.
	Tests []string
	// Generated puts the generated cases and a random function's sample sets in the group.
	Generated bool
}

// GroupsOf returns the indexes of the groups of a test with this name, which
// itself names the group own, or none.
func (p *Problem) GroupsOf(name, own string) []int {
	return p.groupsWhere(func(g Group) bool {
		return strings.EqualFold(g.Name, own) || slices.ContainsFunc(g.Tests, func(pattern string) bool { return Matches(pattern, name) })
	})
}

// GeneratedGroups returns the indexes of the groups that hold the generated cases.
func (p *Problem) GeneratedGroups() []int {
	return p.groupsWhere(func(g Group) bool { return g.Generated })
}

func (p *Problem) groupsWhere(holds func(Group) bool) (indexes []int) {
	for i, g := range p.Groups {
		if holds(g) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// Matches reports whether a pattern covers a test's name. A * stands for any
// text without a slash, and a name covers what lies under it: a Test function
// its subtests, and a folder its files.
func Matches(pattern, name string) bool {
	for pattern = strings.TrimSuffix(pattern, "/"); name != ""; name = name[:max(strings.LastIndex(name, "/"), 0)] {
		// A name with brackets in it may be no valid pattern, and then matches only itself.
		if matched, _ := path.Match(pattern, name); matched || pattern == name {
			return true
		}
	}
	return false
}

func (d *Decoder) group(g *Group) Shape {
	g.Weight = 1
	pattern := func(into *string) Shape { return d.Filled(d.Line(into, MaxSentence)) }
	return d.Object([]Key{
		{"name", d.Filled(d.Line(&g.Name, MaxTitle)), "The group's name, which solvers see."},
		{"weight", d.Tolerance(&g.Weight, maxWeight), "Its share of the credit, against the other groups' weights. The default is 1."},
		{"tests", List(d, &g.Tests, MaxFiles, pattern), "The names of its tests. A * stands for any text."},
		{"generated", d.Flag(&g.Generated), "The generated cases are in this group."},
	}, "name").Then(func(l Literal) { g.Key = l.Key })
}

// GroupKey is the key by which a test names its group.
func (d *Decoder) GroupKey(into *string) Key {
	return Key{"group", d.Filled(d.Line(into, MaxTitle)), "The name of a group that the test is in."}
}

func (d *Decoder) checkGroups(p *Problem) {
	total := 0.0
	for i, g := range p.Groups {
		total += g.Weight
		if slices.ContainsFunc(p.Groups[:i], func(other Group) bool { return strings.EqualFold(other.Name, g.Name) }) {
			d.Fail(g.Key+".name", "another group has this name")
		}
	}
	if len(p.Groups) > 0 && total == 0 {
		d.Fail("groups", "needs a group with a weight above 0")
	}
}

// Member is a test as groups see it.
type Member struct {
	// Key is its place in the file, and Group the group that it names, if any.
	Key, Name, Group string
	Hidden           bool
}

// GroupFaults holds the groups to a problem's tests: each group must have one,
// and each hidden test a group, or it would decide nothing about the credit.
// generatedKey is the place of the generated cases, if there are any.
func (p *Problem) GroupFaults(tests []Member, generatedKey string) (faults Faults) {
	var names []string
	for _, g := range p.Groups {
		names = append(names, g.Name)
	}
	filled := map[int]bool{}
	for _, t := range tests {
		groups := p.GroupsOf(t.Name, t.Group)
		for _, i := range groups {
			filled[i] = true
		}
		if t.Group != "" && len(p.GroupsOf("", t.Group)) == 0 {
			faults = append(faults, p.Fault(t.Key+".group", fmt.Sprintf("there is no group %q under groups%s", t.Group, suggest(t.Group, names))))
		} else if len(p.Groups) > 0 && t.Hidden && len(groups) == 0 {
			faults = append(faults, p.Fault(t.Key, strings.TrimSpace("the hidden test "+t.Name)+" is in no group"))
		}
	}
	if len(p.Groups) > 0 && generatedKey != "" && len(p.GeneratedGroups()) == 0 {
		faults = append(faults, p.Fault(generatedKey, "these cases are in no group; give one generated: true"))
	}
	for i, g := range p.Groups {
		if !filled[i] && (!g.Generated || generatedKey == "") {
			faults = append(faults, p.Fault(g.Key, fmt.Sprintf("the group %q has no tests", g.Name)))
		}
	}
	return faults[:min(len(faults), maxFaults)]
}
