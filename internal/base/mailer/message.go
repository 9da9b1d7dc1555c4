package mailer

import (
	"crypto/rand"
	"errors"
	"strings"
	"unicode"

	"github.com/wneessen/go-mail"

	"github.com/fore-judge/fore/internal/base/plaintext"
)

const maxSubject = 160

// A Message is plain text for one recipient. Its subject and body may hold anything.
type Message struct {
	To, Subject, Body string
	// Unsubscribe, if set, is an address to which a mail program can post to stop such mail.
	Unsubscribe string
}

// Line makes text fit for one line, by turning each run of spaces and control characters into one space.
func Line(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

func (m Message) encode(from string) (*mail.Msg, error) {
	msg := mail.NewMsg(mail.WithNoDefaultUserAgent())
	if err := errors.Join(msg.From(from), msg.To(m.To)); err != nil {
		return nil, err
	}
	// A reader would decode what follows "=?".
	msg.Subject(strings.ReplaceAll(plaintext.Shorten(Line(m.Subject), maxSubject), "=?", "= ?"))
	// The library's own ID would give away the host's name.
	sender := msg.GetFrom()[0].Address
	msg.SetMessageIDWithValue(rand.Text() + sender[strings.LastIndex(sender, "@"):])
	msg.SetGenHeader("Auto-Submitted", "auto-generated")
	if m.Unsubscribe != "" {
		msg.SetGenHeaderPreformatted(mail.HeaderListUnsubscribe, "<"+m.Unsubscribe+">")
		msg.SetGenHeader(mail.HeaderListUnsubscribePost, "List-Unsubscribe=One-Click")
	}
	msg.SetBodyString(mail.TypeTextPlain, m.Body)
	return msg, nil
}
