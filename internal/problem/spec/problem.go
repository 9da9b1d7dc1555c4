// Package spec reads problem files. It turns YAML into a Problem and reports
// every fault with its file, line and key. It never type-checks or runs Go, so
// it is safe to call on untrusted text inside the server.
package spec

import (
	"strings"
	"time"
)

// Problem is one loaded problem file. It is shared, so treat it as read-only.
type Problem struct {
	Slug string
	// File is the path that faults name.
	File string
	// Text is the file as UTF-8 with LF line endings.
	Text string
	// Files are those beside File that the problem uses. With them, Text gives the same Problem again.
	Files []File
	// FilesDigest is a hash of Files, and is empty if there are none.
	FilesDigest string
	// Images are those of Files that the statement and hints show. Only they may be served.
	Images []Image
	// Warnings are faults that do not keep the problem from loading.
	Warnings Faults
	// Version is a hash of all that affects grading, and of nothing else.
	Version string
	// Untrusted marks a problem that the operator did not write. It is not in the file.
	Untrusted bool
	// ProposalID names the proposal that it was approved as, or is 0. It is not in the file.
	ProposalID int64
	// Kind says how the problem is graded, and Page is what it has to say on the problem's page.
	Kind Kind
	Page Page

	Title      string
	Difficulty Difficulty
	Tags       []string
	Statement  string
	Hints      []string
	Author     string
	// Source is Markdown that says where the problem comes from, and License on what terms.
	Source, License string
	// Added is the zero time when the file gives no date.
	Added time.Time
	// Formerly are slugs that it has had.
	Formerly []string
	// Track is the slug of the problem's track, and Order its place there.
	Track string
	Order int
	// Par is the golf score of a clear solution, or 0 if the file gives none.
	Par int

	// Signature is what the solver must declare. It is empty when Blank is set.
	Signature string
	// Blank says that a solution is one expression, which takes the place of each __.
	Blank bool
	// Starter is the author's own first text for the editor, if there is one.
	Starter string
	// Provided is shown to the solver, who may use it. Helpers is neither.
	Provided, Helpers string
	// Driver is shown to the solver, who may not use it.
	Driver string
	// Target names the function that is called with a test's Args: the first of
	// Driver, or else the first plain function of Signature. It may be empty.
	Target string
	// Changes names the parameters of Target whose values after a call count among
	// its results, and Prints says the same of what it prints.
	Changes []string
	Prints  bool
	// Unchanged names the parameters of Target that a call must leave as they were.
	Unchanged []string
	// Forbid names what a solution may not use, and Require what it must.
	Forbid, Require []string

	// Tests are visible. Hidden are the fixed edge cases.
	Tests, Hidden []Test
	// Generate declares func Generate, which gives the arguments of Cases hidden cases.
	Generate string
	Cases    int
	// Valid holds the rules that every input obeys, and Cover the situations that
	// some case must be in. Large holds the arguments of cases that only compiled code meets.
	Valid, Cover, Large []Clause

	Reference Reference
	Compare   Compare
	// Checker declares func Check, which judges results where many are right.
	Checker string
	// Random is nil unless the function is graded by statistics.
	Random *Random
	Limits Limits
	// NoLeaks rejects a solution that leaves a goroutine behind.
	NoLeaks bool
	// Groups share out the credit among the tests, if there are any.
	Groups []Group

	// FixedAnswer says that a constant or a lookup table is a fair solution.
	FixedAnswer        bool
	Accepted, Rejected []Solution

	places places
}

// Difficulty is the author's estimate, in lower case.
type Difficulty string

// The difficulties, from least to most.
const (
	Trivial Difficulty = "trivial"
	Easy    Difficulty = "easy"
	Medium  Difficulty = "medium"
	Hard    Difficulty = "hard"
)

// Difficulties lists them from least to most.
func Difficulties() []Difficulty { return []Difficulty{Trivial, Easy, Medium, Hard} }

// Test is one fixed case: the value of Expr if that is set, or else Target called with Args.
type Test struct {
	// Key is the test's place in the file, such as "tests[2]", counting from 0.
	Key string
	// Name optionally says what the test is about.
	Name string
	// Group optionally names a group that the test is in.
	Group string
	Args  []Literal
	Expr  string
	// Want is nil when the reference, the checker or the random properties decide.
	Want *Literal
	// Large marks a hidden test that only compiled code meets.
	Large bool
}

// Reference gives the right answers. At most one of its fields is set.
type Reference struct {
	// Native names a function in reference/, such as "dice.HasTwoPair".
	Native string
	// Source is a solution, written as a solver would write it.
	Source string
}

// IsZero reports whether the problem has no reference.
func (r Reference) IsZero() bool { return r == Reference{} }

// Compare says when a result counts as the wanted one.
type Compare struct {
	// Floats match if they differ by at most Absolute, or Relative times the wanted one.
	Relative, Absolute float64
	// AnyOrder ignores the order of the elements of a result that is a slice or array.
	AnyOrder bool
	// AnyOrderDeep, which implies AnyOrder, ignores it in nested slices too.
	AnyOrderDeep bool
	// ErrorMessages makes errors match only if their messages do.
	ErrorMessages bool
}

// Limits override the judge's defaults, for which zero fields stand.
type Limits struct {
	CPU time.Duration
	// Memory and Output are in bytes.
	Memory, Output int
}

// Solution is code whose verdict judge check proves.
type Solution struct {
	// Key is the place of Code in the file, such as "solutions.rejected[0]".
	Key  string
	Code string
	// Why optionally names the mistake or the style.
	Why string
	// Verdict optionally says how a rejected solution must fail.
	Verdict string
}

// IsRandom reports whether the function is graded by statistics.
//
// Deprecated: what differs between problems is up to their Kind.
func (p *Problem) IsRandom() bool { return p.Random != nil }

// HasTag reports whether the problem carries the tag, in any letter case.
func (p *Problem) HasTag(tag string) bool {
	for _, own := range p.Tags {
		if strings.EqualFold(own, tag) {
			return true
		}
	}
	return false
}
