package model

import (
	"slices"
	"strings"
)

// Blocks show a test of printed text. Those that it lacks are zero.
type Blocks struct {
	Input Block `json:"input,omitzero"`
	Got   Block `json:"got,omitzero"`
	Want  Block `json:"want,omitzero"`
}

// List returns those that there are, in the order in which they are shown.
func (b Blocks) List() []Block {
	return slices.DeleteFunc([]Block{b.Input, b.Got, b.Want}, func(block Block) bool { return block.Label == "" })
}

// IsZero reports whether the test is not one of text.
func (b Blocks) IsZero() bool { return b == Blocks{} }

// Block is text that a test read or printed, to be shown line by line. It may be an excerpt.
type Block struct {
	Label BlockLabel `json:"label"`
	Text  string     `json:"text"`
	// Skipped counts the lines before Text, and Cut says that more follows it.
	Skipped int  `json:"skipped,omitempty"`
	Cut     bool `json:"cut,omitempty"`
	// Marked is the line of the first difference, counting from 1 in the whole text, or 0.
	Marked int `json:"marked,omitempty"`
}

// BlockLabel says what a Block holds.
type BlockLabel string

// ExampleBlock stands for WantBlock where many answers are right.
const (
	InputBlock   BlockLabel = "input"
	GotBlock     BlockLabel = "got"
	WantBlock    BlockLabel = "want"
	ExampleBlock BlockLabel = "example"
)

// Title is the label in words.
func (l BlockLabel) Title() string {
	if l == ExampleBlock {
		return "one right answer"
	}
	return string(l)
}

// BlockLine is one line of a Block, without its newline.
type BlockLine struct {
	Number int
	Text   string
	Marked bool
}

// Lines splits the text, and numbers it as in the whole.
func (b Block) Lines() (lines []BlockLine) {
	for line := range strings.Lines(b.Text) {
		number := b.Skipped + len(lines) + 1
		lines = append(lines, BlockLine{number, strings.TrimSuffix(line, "\n"), number == b.Marked})
	}
	return lines
}

// ReadsInput reports whether the test's Blocks say all that its Call does.
func (t Test) ReadsInput() bool { return t.Blocks.Input.Label != "" }
