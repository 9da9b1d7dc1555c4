// Package textdiff compares two texts line by line.
package textdiff

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"
)

// A Diff holds the changed lines with a few around them. It is empty if the texts are the same.
type Diff []Hunk

// A Hunk is a run of neighbouring lines.
type Hunk []Line

// A Line is in the old text, the new one or both. Its number is 0 in a text that lacks it.
type Line struct {
	Old, New int
	Text     string
}

// Compare takes no notice of how lines are ended, which a form changes, or of whether the last one is.
func Compare(before, after string) (diff Diff) {
	before, after = ended(before), ended(after)
	// It fails only for edits that are not of this text.
	unified, _ := udiff.ToUnifiedDiff("", "", before, udiff.Lines(before, after), udiff.DefaultContextLines)
	gained := 0
	for _, h := range unified.Hunks {
		var hunk Hunk
		old := h.FromLine
		for _, l := range h.Lines {
			line := Line{Old: old, New: old + gained, Text: strings.TrimSuffix(l.Content, "\n")}
			switch l.Kind {
			case udiff.Insert:
				line.Old, gained = 0, gained+1
			case udiff.Delete:
				line.New, old, gained = 0, old+1, gained-1
			default:
				old++
			}
			hunk = append(hunk, line)
		}
		diff = append(diff, hunk)
	}
	return diff
}

// Unified returns the comparison in the format of diff -u.
func Unified(oldName, newName, before, after string) string {
	return udiff.Unified(oldName, newName, ended(before), ended(after))
}

// IsText reports whether data is fit to be compared.
func IsText(data []byte) bool { return utf8.Valid(data) && !bytes.Contains(data, []byte{0}) }

func ended(text string) string {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	if text == "" || strings.HasSuffix(text, "\n") {
		return text
	}
	return text + "\n"
}
