package help

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fore-judge/fore/web/templates"
)

const (
	maxHits = 20
	// An excerpt has so many words before the first that was looked for, and in all.
	wordsBefore, wordsInExcerpt = 8, 32
)

// search returns the sections that have every word, those with most of them in their headings first.
func (m manual) search(query string) (hits []templates.HelpHit) {
	words := strings.Fields(strings.ToLower(query))
	for _, g := range m.groups {
		for _, topic := range g.Topics {
			for _, section := range topic.Sections {
				if count(words, topic.Title()+" "+section.Title+" "+section.Text) == len(words) && count(words, section.Title+" "+section.Text) > 0 {
					hits = append(hits, templates.HelpHit{Topic: topic, Section: section})
				}
			}
		}
	}
	slices.SortStableFunc(hits, func(a, b templates.HelpHit) int {
		return cmp.Compare(count(words, b.Section.Title), count(words, a.Section.Title))
	})
	hits = hits[:min(len(hits), maxHits)]
	for i, hit := range hits {
		hits[i].Excerpt = excerpt(words, hit.Section.Text)
	}
	return hits
}

// count says how many of the words, which are in lower case, are in the text.
func count(words []string, text string) (found int) {
	text = strings.ToLower(text)
	for _, word := range words {
		if strings.Contains(text, word) {
			found++
		}
	}
	return found
}

func excerpt(words []string, text string) string {
	all := strings.Fields(text)
	start := max(slices.IndexFunc(all, func(word string) bool { return count(words, word) > 0 })-wordsBefore, 0)
	end := min(start+wordsInExcerpt, len(all))
	shown := strings.Join(all[start:end], " ")
	if start > 0 {
		shown = "… " + shown
	}
	if end < len(all) {
		shown += " …"
	}
	return shown
}
