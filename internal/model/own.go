package model

// The limits on the arguments that a solver types for one run.
const (
	MaxArgsBytes = 16 << 10
	MaxOwnTests  = 20
)

// OwnTests are calls that a solver has typed, to be run beside the visible tests.
type OwnTests struct {
	// Args is Go text with a call on each line, as Test.Args has one.
	Args string `json:"args,omitempty"`
	// Answer lets the problem say what it wants for those that are valid.
	Answer bool `json:"answer,omitempty"`
}
