package grade

import "github.com/fore-judge/fore/internal/value"

// Description is what a solver starts from. It is shared, so treat it as read-only.
type Description struct {
	Starter string
	// Target holds the types of the problem's Target, if any case calls it.
	Target value.Signature
	// Examples are the visible tests, in the order of Result.Tests.
	Examples []Example
}

// Example is one visible test.
type Example struct {
	Name string
	// Call and Want are as in a Test, and may be cut short.
	Call, Want string
	// Expr is the test's expression, or empty if it calls the Target with Args.
	Expr      string
	Signature value.Signature
	Args      []value.Value
	// Wants is nil if there is no one answer to show, as for a random function.
	Wants []value.Value
	// Exact is false if a checker or random properties decide, so that Wants
	// is at most an example.
	Exact bool
}
