// Package similar finds pairs of Go snippets that are alike beyond names,
// layout, comments and the order of declarations.
//
// A snippet is reduced to its set of phrases: runs of a few tokens, with names
// replaced by the pattern in which they repeat. Phrases that everyone was given,
// or that most people wrote, are set aside, and the rest are compared.
package similar

import (
	"cmp"
	"slices"
)

const (
	// minShared is the least number of telling phrases that two snippets must share.
	minShared = 30
	// minShare is the least part of the smaller snippet's telling phrases that they must share.
	minShare = 0.7
	// A phrase is common if more than half of the snippets have it, and more than smallGroup.
	smallGroup = 4
)

// Pair is two snippets that are alike.
type Pair struct {
	// A and B are indexes into the snippets, and A is the lower.
	A, B int
	// Share is how much of the smaller snippet's telling code the other has too, from 0 to 1.
	// Measuring by the smaller one keeps padding from hiding a copy.
	Share float64
	// Shared is how many telling phrases they have in common.
	Shared int
}

// Report is what a comparison found.
type Report struct {
	// Pairs are ordered from the most alike.
	Pairs []Pair
	// Plain counts the snippets that are too short or too common to prove anything.
	Plain int
}

// Find compares all snippets with each other. Given is the code that their authors started from.
// It only scans for tokens, in linear time, so the snippets need not be trusted or valid.
func Find(snippets, given []string) Report {
	var report Report
	telling := tellingPhrases(snippets, given)
	for a := range telling {
		if len(telling[a]) < minShared {
			report.Plain++
			continue
		}
		for b := a + 1; b < len(telling); b++ {
			shared := overlap(telling[a], telling[b])
			if shared < minShared {
				continue
			}
			if share := float64(shared) / float64(min(len(telling[a]), len(telling[b]))); share >= minShare {
				report.Pairs = append(report.Pairs, Pair{A: a, B: b, Share: share, Shared: shared})
			}
		}
	}
	slices.SortStableFunc(report.Pairs, func(p, q Pair) int {
		return cmp.Or(cmp.Compare(q.Share, p.Share), cmp.Compare(q.Shared, p.Shared))
	})
	return report
}

func tellingPhrases(snippets, given []string) [][]phrase {
	sets := make([][]phrase, len(snippets))
	writers := map[phrase]int{}
	for i, snippet := range snippets {
		sets[i] = phrases(snippet)
		for _, p := range sets[i] {
			writers[p]++
		}
	}
	free := map[phrase]bool{}
	for _, code := range given {
		for _, p := range phrases(code) {
			free[p] = true
		}
	}
	common := max(smallGroup, len(snippets)/2)
	for i := range sets {
		sets[i] = slices.DeleteFunc(sets[i], func(p phrase) bool { return free[p] || writers[p] > common })
	}
	return sets
}

// overlap counts what two sorted sets share.
func overlap(a, b []phrase) (shared int) {
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0] < b[0]:
			a = a[1:]
		case a[0] > b[0]:
			b = b[1:]
		default:
			a, b, shared = a[1:], b[1:], shared+1
		}
	}
	return shared
}
