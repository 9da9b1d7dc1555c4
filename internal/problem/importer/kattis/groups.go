package kattis

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fore-judge/fore/internal/problem/importer"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// makeGroups turns a scoring problem's folders into groups. A folder that scores
// case by case gives a group for each case, as long as that makes few enough.
func (p *pack) makeGroups(secret, sample *node) {
	if p.Grading.Objective == "min" || p.is("score") || secret.MaxScore == "unbounded" {
		p.Note("Its scores come from its validator, which Fore does not run, so each group is now passed or failed. Check the weights under groups.")
	}
	groups := secret.groups(secret.weight(defaultMaxScore), true, true)
	if len(groups) > spec.MaxGroups {
		groups = secret.groups(secret.weight(defaultMaxScore), true, false)
		p.Note("It scores case by case, and a problem has at most %d groups, so a folder now earns all its points or none. "+
			"Split its cases under groups if that is too harsh.", spec.MaxGroups)
	}
	if len(groups) > spec.MaxGroups || !slices.ContainsFunc(groups, func(g importer.Group) bool { return g.Weight > 0 }) {
		p.Note("Its scores could not be made into at most %d weighted groups, so it is now passed or failed. Write the key groups yourself.", spec.MaxGroups)
		return
	}
	for i, g := range groups {
		for _, n := range secret.nodes() {
			if !spec.Matches(n.name, g.Tests[0]) {
				continue
			}
			for _, required := range n.RequirePass {
				if required != "sample" || sample.count() > 0 {
					groups[i].Tests = append(groups[i].Tests, "data/"+required)
				}
			}
		}
	}
	p.YAML.Groups = groups
}

// defaultMaxScore is what the current format gives all the secret cases together.
const defaultMaxScore = 100

// groups shares out a folder's weight. The folders directly under secret are always groups of their own.
func (n *node) groups(weight float64, isSecret, byCase bool) (groups []importer.Group) {
	group := func(name string, weight float64) importer.Group {
		return importer.Group{Name: strings.TrimPrefix(strings.TrimPrefix(name, "data/"), "secret/"), Weight: weight, Tests: []string{name}}
	}
	switch {
	case n.count() == 0:
		return nil
	case !n.addsUp(isSecret) || len(n.cases) > 0 && !byCase:
		return []importer.Group{group(n.name, weight)}
	}
	for _, name := range n.cases {
		groups = append(groups, group(name, weight/float64(n.count())))
	}
	for _, below := range n.folders {
		groups = append(groups, below.groups(below.weight(weight*float64(below.count())/float64(n.count())), false, byCase)...)
	}
	return groups
}

// addsUp reports whether passing a part of the folder earns a part of its points.
func (n *node) addsUp(isSecret bool) bool {
	if n.Aggregation != "" {
		return n.Aggregation == "sum"
	}
	flags := n.GraderFlags.words()
	forgiving := slices.Contains(flags, "always_accept") || slices.Contains(flags, "accept_if_any_accepted")
	return n.scoreMode() != "min" && (isSecret || forgiving && n.OnReject == "continue" && n.scoreMode() != "max")
}

// scoreMode is how the legacy grader joins scores. The last one named counts.
func (n *node) scoreMode() string {
	for _, flag := range slices.Backward(n.GraderFlags.words()) {
		if slices.Contains([]string{"sum", "avg", "min", "max"}, flag) {
			return flag
		}
	}
	return "sum"
}

// weight is the most that a folder can earn. Where its settings do not say, it gets the given share.
func (n *node) weight(share float64) float64 {
	if most, err := strconv.ParseFloat(n.MaxScore, 64); err == nil {
		return most
	}
	most := math.Inf(1)
	if bounds := n.Range.words(); len(bounds) == 2 {
		if upper, err := strconv.ParseFloat(bounds[1], 64); err == nil {
			most = upper
		}
	}
	switch {
	case n.AcceptScore != nil && n.scoreMode() == "sum":
		return min(most, *n.AcceptScore*float64(n.count()))
	case n.AcceptScore != nil:
		return min(most, *n.AcceptScore)
	case !math.IsInf(most, 0):
		return most
	}
	return share
}
