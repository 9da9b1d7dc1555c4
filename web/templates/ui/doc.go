// Package ui holds the page layout and the components that every page is built from.
// Their styles are in web/static/css.
package ui

// Tone is the meaning of a notice or badge. It sets an icon as well as a colour.
type Tone string

// The tones.
const (
	Neutral Tone = "neutral"
	Info    Tone = "info"
	Success Tone = "success"
	Warning Tone = "warning"
	Danger  Tone = "danger"
)

func (t Tone) icon() string {
	switch t {
	case Success:
		return "check"
	case Warning, Danger:
		return "alert"
	}
	return "info"
}
