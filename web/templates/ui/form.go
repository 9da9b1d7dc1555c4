package ui

import (
	"cmp"
	"strings"

	"github.com/a-h/templ"
)

// Input describes one labelled control of a form.
type Input struct {
	Name         string
	Label        string
	ID           string // defaults to Name; set it when a page has two controls of one name
	Type         string // of a Field; defaults to "text"
	Value        string
	Help         string
	Error        string
	Placeholder  string
	Autocomplete string
	Required     bool
	Autofocus    bool
	Rows         int              // of a TextArea
	Monospace    bool             // for code: also turns off spelling and capitalisation aids
	Attrs        templ.Attributes // anything else, such as min or maxlength
}

// Option is one choice of a Select.
type Option struct{ Value, Label string }

func (in Input) id() string { return cmp.Or(in.ID, in.Name) }

func (in Input) attributes() templ.Attributes {
	attrs := templ.Attributes{"id": in.id(), "name": in.Name, "required": in.Required, "autofocus": in.Autofocus}
	set := func(name, value string) {
		if value != "" {
			attrs[name] = value
		}
	}
	set("placeholder", in.Placeholder)
	set("autocomplete", in.Autocomplete)
	var notes []string
	if in.Error != "" {
		set("aria-invalid", "true")
		notes = append(notes, in.id()+"-error")
	}
	if in.Help != "" {
		notes = append(notes, in.id()+"-help")
	}
	set("aria-describedby", strings.Join(notes, " "))
	if in.Monospace {
		set("class", "mono")
		set("spellcheck", "false")
		set("autocapitalize", "off")
	}
	return attrs
}
