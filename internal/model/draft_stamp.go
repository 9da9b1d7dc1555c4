package model

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
)

// Fingerprint stands for what some fields held, so that a form can tell which of them were changed.
func Fingerprint(texts ...string) string {
	hash := sha256.New()
	for _, text := range texts {
		hash.Write([]byte(bareText(text) + "\x00"))
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}

// A DraftStamp records what a page without scripts showed: the Fingerprint of its text, and then
// the drafts that were open. Its form sends it back.
type DraftStamp string

// Stamp returns the stamp of a page that shows some text.
func (s DraftSheet) Stamp(shown string) DraftStamp {
	words := []string{Fingerprint(shown)}
	for _, d := range s.Drafts {
		if d.IsOpen() {
			words = append(words, d.stampWord())
		}
	}
	return DraftStamp(strings.Join(words, " "))
}

// Showed reports whether the page opened with this text.
func (s DraftStamp) Showed(text string) bool { return strings.HasPrefix(string(s), Fingerprint(text)) }

// Knew reports whether the page knew of a draft as it is.
func (s DraftStamp) Knew(d Draft) bool {
	return slices.Contains(strings.Fields(string(s)), d.stampWord())
}

func (d Draft) stampWord() string { return fmt.Sprintf("%s.%d", d.ID, d.Revision) }
