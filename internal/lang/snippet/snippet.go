// Package snippet turns what a solver typed into a valid package main, or into
// the compiler's own errors at the solver's lines and columns. It needs no
// toolchain and runs none of the code.
//
// Parsing and type-checking cannot be cancelled, so untrusted text goes through
// package analysis, which calls this one in a process that it can kill.
package snippet

import (
	"cmp"
	"fmt"
	"go/types"
	"slices"

	"github.com/fore-judge/fore/internal/lang/value"
)

// Limits on a snippet's text.
const (
	MaxBytes   = 64 << 10
	MaxNesting = 250 // brackets of any kind inside one another
	// MaxFileBytes is enough of a file, in any encoding, to tell whether it is too long.
	MaxFileBytes = 4*MaxBytes + 8
)

const maxDiagnostics = 10

// Source is a piece of an author's Go. Its Name comes back in Diagnostic.Origin.
type Source struct{ Name, Text string }

// Entry is something that the sandbox can call: either Func, a function that is
// not generic, or Expr, an expression over the optional Params.
type Entry struct {
	// Name comes back in Diagnostic.Origin.
	Name         string
	Func         string
	Params, Expr string
	// Effects of a Func are given back after its results.
	Effects value.Effects
}

// Contract is what a problem asks of a snippet and puts around it. The author's
// code gets missing imports added, and may call caseRand() *rand.Rand.
type Contract struct {
	// Signature holds what the solver must declare: functions and methods without
	// bodies, and types, of which only the name and type parameters count.
	Signature string
	// Provided holds declarations that the solver may use and not redeclare.
	Provided string
	// Helpers are hidden from the solver, and may use what the solver declares.
	Helpers []Source
	// Blank says that the code is one expression, to stand for each __ in Entries
	// and Helpers.
	Blank bool
	// Forbid and Require name packages, their members, builtins and keywords.
	Forbid, Require []string
	Entries         []Entry
	// Testing, if set, takes the place of Helpers and Entries.
	Testing *Testing
}

// The origins of diagnostics in the parts of a Contract that have no Name.
const (
	OriginSignature = "signature"
	OriginProvided  = "provided"
	OriginForbid    = "forbid"
	OriginRequire   = "require"
)

// Diagnostic is a fault at a place in some text. Lines and columns count from 1,
// columns in bytes, as the compiler's do.
type Diagnostic struct {
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
	// Origin names the author's text that holds the place; empty for the snippet.
	Origin string `json:"-"`
}

// Rejection is why a snippet cannot be run.
type Rejection struct {
	Diagnostics []Diagnostic
	// Forbidden says that a rule of the judge rejects it, rather than Go's.
	Forbidden bool
}

// Unit is a snippet made whole.
type Unit struct {
	Files   []string
	Entries []Function
	// Tests are those that the entry of a Contract with Testing runs.
	Tests []Test
	// Mark, if set, names a func(int) bool that the Files call and do not declare. They
	// call it with i as the required construct Watched[i] runs. An empty name need not run.
	Mark    string
	Watched []string
	// Syntax is the snippet as it was typed.
	Syntax Syntax
	// Fingerprint is the same for snippets that differ only in names and layout.
	Fingerprint string
}

// Function is an Entry, declared in a Unit's files.
type Function struct {
	Func      string
	Signature *types.Signature
	Effects   value.Effects
}

// reject returns nil if there is nothing to report. The snippet's own faults come first.
func reject(diagnostics ...Diagnostic) *Rejection {
	if len(diagnostics) == 0 {
		return nil
	}
	slices.SortStableFunc(diagnostics, func(a, b Diagnostic) int {
		return cmp.Or(cmp.Compare(a.Origin, b.Origin), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	diagnostics = slices.Compact(diagnostics)
	return &Rejection{Diagnostics: diagnostics[:min(len(diagnostics), maxDiagnostics)]}
}

func forbid(diagnostics ...Diagnostic) *Rejection {
	rejection := reject(diagnostics...)
	if rejection != nil {
		rejection.Forbidden = true
	}
	return rejection
}

// atStart is a fault of a text as a whole.
func atStart(origin, format string, args ...any) Diagnostic {
	return Diagnostic{Line: 1, Column: 1, Origin: origin, Message: fmt.Sprintf(format, args...)}
}
