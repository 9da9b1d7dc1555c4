package spec

import (
	"fmt"
	"strings"
)

// suggest returns a question that names the choice nearest to word, if one is near.
func suggest(word string, choices []string) string {
	if best := Nearest(word, choices); best != "" {
		return fmt.Sprintf("; did you mean %q?", best)
	}
	return ""
}

// Nearest returns the choice that word most likely misspells, or "".
func Nearest(word string, choices []string) string {
	word = strings.ToLower(abbreviate(word))
	best, least := "", len(word)/3+2
	for _, choice := range choices {
		if d := editDistance(word, strings.ToLower(abbreviate(choice))); d < least && d < len(word) {
			best, least = choice, d
		}
	}
	return best
}

// editDistance counts the insertions, deletions and replacements from a to b.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
