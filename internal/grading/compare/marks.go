package compare

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/fore-judge/fore/internal/model"
)

const (
	// maxMarks is how many places can be taken in. Beyond it, one mark covers them all.
	maxMarks = 8
	// maxTable bounds the work of lining two texts up.
	maxTable = 100_000
)

var (
	wordPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'|-?\d[\d.]*(?:e[-+]\d+)?|[\pL_][\pL\d_.]*|[^\s,]`)
	})
	characterPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\\x..|\\u....|\\U.{8}|\\?.`) })
)

// word is a number, a name, a bracket or one character of a string.
type word struct {
	text string
	span model.Span
}

func splitWords(text string) (words []word) {
	for _, at := range wordPattern().FindAllStringIndex(text, -1) {
		parts := [][]int{{0, at[1] - at[0]}}
		if text[at[0]] == '"' {
			parts = characterPattern().FindAllStringIndex(text[at[0]:at[1]], -1)
		}
		for _, part := range parts {
			start, end := at[0]+part[0], at[0]+part[1]
			words = append(words, word{text[start:end], model.Span{Start: start, End: end}})
		}
	}
	return words
}

// Marks finds where the Go texts of two values differ. What only one has is marked in that one alone.
func Marks(gotText, wantText string, rules Rules) (gotMarks, wantMarks []model.Span) {
	if rules.AnyOrder || rules.AnyOrderDeep {
		return nil, nil // Any place could be the wrong one.
	}
	same := func(got, want word) bool { return got.text == want.text || nearTexts(got.text, want.text, rules) }
	got, want := splitWords(gotText), splitWords(wantText)
	for len(got) > 0 && len(want) > 0 && same(got[0], want[0]) {
		got, want = got[1:], want[1:]
	}
	if strings.HasSuffix(gotText, "…") || strings.HasSuffix(wantText, "…") {
		// Texts that are cut short end at different places in their values.
		if len(got) <= 2 || len(want) <= 2 {
			return nil, nil
		}
		return cover(got[:1]), cover(want[:1])
	}
	for len(got) > 0 && len(want) > 0 && same(got[len(got)-1], want[len(want)-1]) {
		got, want = got[:len(got)-1], want[:len(want)-1]
	}
	if len(got)*len(want) <= maxTable {
		gotDiffers, wantDiffers := align(got, want, same)
		if gotMarks, wantMarks = join(got, gotDiffers), join(want, wantDiffers); max(len(gotMarks), len(wantMarks)) <= maxMarks {
			return gotMarks, wantMarks
		}
	}
	return cover(got), cover(want)
}

// nearTexts holds floats to the rules. Two whole numbers are taken for integers, which must be equal.
func nearTexts(got, want string, rules Rules) bool {
	if !strings.ContainsAny(got, ".e") && !strings.ContainsAny(want, ".e") {
		return false
	}
	x, xErr := strconv.ParseFloat(got, 64)
	y, yErr := strconv.ParseFloat(want, 64)
	return xErr == nil && yErr == nil && near(x, y, math.Abs(y), false, rules)
}

// align finds the fewest words to change, add or drop.
func align(got, want []word, same func(got, want word) bool) (gotDiffers, wantDiffers []bool) {
	// edits[i][j] turns got[i:] into want[j:].
	edits := make([][]int, len(got)+1)
	for i := len(got); i >= 0; i-- {
		edits[i] = make([]int, len(want)+1)
		for j := len(want); j >= 0; j-- {
			switch {
			case i == len(got) || j == len(want):
				edits[i][j] = len(got) - i + len(want) - j
			case same(got[i], want[j]):
				edits[i][j] = edits[i+1][j+1]
			default:
				edits[i][j] = 1 + min(edits[i+1][j+1], edits[i+1][j], edits[i][j+1])
			}
		}
	}
	gotDiffers, wantDiffers = slices.Repeat([]bool{true}, len(got)), slices.Repeat([]bool{true}, len(want))
	for i, j := 0, 0; i < len(got) && j < len(want); {
		switch {
		case same(got[i], want[j]):
			gotDiffers[i], wantDiffers[j] = false, false
			i, j = i+1, j+1
		case edits[i][j] == 1+edits[i+1][j+1]:
			i, j = i+1, j+1
		case edits[i][j] == 1+edits[i+1][j]:
			i++
		default:
			j++
		}
	}
	return gotDiffers, wantDiffers
}

// join makes one span of each run of words that differ.
func join(words []word, differs []bool) (spans []model.Span) {
	for i, w := range words {
		if differs[i] && i > 0 && differs[i-1] {
			spans[len(spans)-1].End = w.span.End
		} else if differs[i] {
			spans = append(spans, w.span)
		}
	}
	return spans
}

func cover(words []word) []model.Span {
	return join(words, slices.Repeat([]bool{true}, len(words)))
}
