package chance

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/internal/lang/value"
)

const maxLabel = 60

// label names an outcome as the author asked, or else by itself.
func (e *Expectation) label(outcome value.Value) string {
	text := value.Format(outcome, e.outcomeType)
	if outcome.Kind == value.String && outcome.Text != "" && text == `"`+outcome.Text+`"` {
		text = outcome.Text
	}
	return strings.ReplaceAll(cmp.Or(e.check.Label, "{}"), "{}", plaintext.Shorten(text, maxLabel))
}

func (e *Expectation) labelAt(i int) string { return e.label(e.outcomes[i]) }

// did says what an outcome does, in the past tense.
func (e *Expectation) did() string { return cmp.Or(e.check.Says, "came up") }

// explain says how often outcome i did something, against how often it should.
func (t tally) explain(i int, did, noun string) string {
	return happened(t.label(i), did, t.observed[i], t.n, noun, t.expected(i))
}

func happened(subject, did string, observed, n int, noun string, expected float64) string {
	how := fmt.Sprintf("%s in %s of", did, words.Number(observed))
	switch observed {
	case 0:
		how = "never " + did + " in"
	case n:
		how = did + " in all"
	}
	return fmt.Sprintf("%s %s %s %s; %s.", subject, how, words.Number(n), noun, expecting(expected))
}

func expecting(expected float64) string {
	if expected == 0 {
		return "that should never happen"
	}
	if expected < 10 {
		return "chance would give about " + words.Rounded(expected, 2)
	}
	return "chance would give about " + words.Number(int(math.Round(expected)))
}
