package classpage

import (
	"fmt"
	"net/http"
)

// Section names a group of fields in the Edit page's one form. The terms need no name.
type Section string

// The sections that add a part.
const (
	NewProblem  Section = "problem"
	NewQuestion Section = "question"
)

// PartSection is the section that changes a part.
func PartSection(id int64) Section { return Section(fmt.Sprint("part_", id)) }

// Field is the name under which one of the section's fields is sent.
func (s Section) Field(name string) string {
	if name == string(s) {
		return name
	}
	return string(s) + "_" + name
}

// typed returns what was in a field of the section with this action, or stored if it is neither refused nor unsaved.
func (s Scope) typed(action, field, stored string) string {
	if fields, ok := s.Unsaved[action]; ok {
		return fields.Get(field)
	}
	return s.Refused.typed(action, field, stored)
}

func (s Scope) isTypedIn(action string) bool {
	return s.Refused.Action == action || s.Unsaved[action] != nil
}

// shown is the fingerprint that a section sends back. What was typed keeps its own until it has been told of a conflict.
func (s Scope) shown(action, stored string) string {
	if s.Refused.Action == action && s.Refused.Status == http.StatusConflict {
		return stored
	}
	return s.typed(action, "shown", stored)
}
