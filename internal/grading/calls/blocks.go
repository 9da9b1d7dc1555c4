package calls

import (
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/model"
)

const (
	// blockLines is the most that a block shows, and leadLines how many of them come before a difference.
	blockLines = 40
	leadLines  = 3
	// blocksBudget is what the blocks of all visible tests may hold, in bytes.
	blocksBudget = 32 << 10
)

// onlyPrints reports whether a case's one result is printed text.
func (e *Suite) onlyPrints(c Case) bool {
	entry := e.entries[c.Entry]
	return entry.Effects.Prints && len(entry.Results) == 1 && c.Rule != ByStatistics
}

// blocks shows a case as text, if it is one of text. got is nil if it did not run.
func (e *Suite) blocks(c Case, got []value.Value, at compare.TextDifference) (blocks model.Blocks) {
	if !e.onlyPrints(c) {
		return blocks
	}
	room := maxText
	if c.Visible {
		room = min(room, blocksBudget/3/max(1, len(e.visible)))
	}
	if e.plan.Streams != nil {
		blocks.Input = excerpt(model.InputBlock, c.Args[0].Text, 0, room)
	}
	if got != nil {
		blocks.Got = excerpt(model.GotBlock, got[0].Text, at.GotLine, room)
	}
	if c.Rule == ByAnswer && !c.unanswered {
		blocks.Want = excerpt(model.WantBlock, c.Want[0].Text, at.WantLine, room)
	} else if c.Want != nil {
		blocks.Want = excerpt(model.ExampleBlock, c.Want[0].Text, 0, room)
	}
	return blocks
}

// excerpt shows the start of a text, or else the lines around a marked one that lies beyond it.
func excerpt(label model.BlockLabel, text string, marked, room int) model.Block {
	b := model.Block{Label: label, Marked: marked}
	if marked > blockLines/2 || lengthOfLines(text, marked-1) > room/2 {
		b.Skipped = max(0, marked-1-leadLines)
		text = text[lengthOfLines(text, b.Skipped):]
	}
	for b.Skipped < marked-1 && lengthOfLines(text, marked-1-b.Skipped) > room/2 {
		b.Skipped, text = b.Skipped+1, text[lengthOfLines(text, 1):]
	}
	shown := lengthOfLines(text, blockLines)
	// A copy lets the rest of a long text go.
	b.Text, b.Cut = strings.Clone(plaintext.Shorten(text[:shown], room)), min(shown, room) < len(text)
	return b
}

// lengthOfLines measures the first n lines of a text.
func lengthOfLines(text string, n int) (length int) {
	for line := range strings.Lines(text) {
		if n--; n < 0 {
			break
		}
		length += len(line)
	}
	return length
}
