package terminal_test

import (
	"testing"

	"github.com/fore-judge/fore/internal/base/terminal"
)

func TestControlCharactersAreSpelledOut(t *testing.T) {
	const text = "Zoë\x1b]0;x\a\u009b2J\u202e\r\n\tend"
	if got, want := terminal.Text(text), `Zoë\x1b]0;x\a\u009b2J\u202e\r`+"\n\tend"; got != want {
		t.Errorf("Text gives %q, want %q", got, want)
	}
	if got, want := terminal.Line(text), `Zoë\x1b]0;x\a\u009b2J\u202e end`; got != want {
		t.Errorf("Line gives %q, want %q", got, want)
	}
}
