package spec

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Position is a place in a problem file. Lines and columns count from 1, and 0 means unknown.
type Position struct {
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
	Key    string `json:"key,omitempty"`
}

// Fault is one thing wrong with a problem file.
type Fault struct {
	File string `json:"file"`
	Position
	Message string `json:"message"`
}

// Error gives "file:line:column: key: message", without the parts that are unknown.
func (f Fault) Error() string {
	where := f.File
	if f.Line > 0 {
		where += fmt.Sprintf(":%d", f.Line)
		if f.Column > 0 {
			where += fmt.Sprintf(":%d", f.Column)
		}
	}
	parts := slices.DeleteFunc([]string{where, f.Key, f.Message}, func(s string) bool { return s == "" })
	return strings.Join(parts, ": ")
}

// Faults is everything wrong with a file.
type Faults []Fault

// Error gives one fault a line.
func (fs Faults) Error() string {
	lines := make([]string, len(fs))
	for i, f := range fs {
		lines[i] = f.Error()
	}
	return strings.Join(lines, "\n")
}

// Err returns the faults in file order as an error, or nil if there are none.
func (fs Faults) Err() error {
	if len(fs) == 0 {
		return nil
	}
	slices.SortStableFunc(fs, func(a, b Fault) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return fs
}

// place is where a key's value stands in the file.
type place struct {
	line, column int
	// block says that the value is a literal block, whose lines are the file's
	// next lines behind indent columns.
	block  bool
	indent int
}

// Fault returns a fault at a key such as "tests[2].want". A key that the file
// lacks stands at its nearest parent.
func (p *Problem) Fault(key, message string) Fault { return p.FaultInCode(key, 0, 0, message) }

// FaultInCode returns a fault at a line and column of the Go text under key.
func (p *Problem) FaultInCode(key string, line, column int, message string) Fault {
	return Fault{File: p.File, Position: p.places.locate(key, line, column), Message: message}
}

// places maps keys such as "tests[2].want" to their values' places.
type places map[string]place

func (ps places) locate(key string, line, column int) Position {
	at, found := ps[key]
	for parent := key; !found && parent != ""; {
		parent = parent[:max(strings.LastIndexAny(parent, ".["), 0)]
		at, found = ps[parent]
	}
	if at.block && line > 0 {
		return Position{Line: at.line + line, Column: at.indent + max(column, 1), Key: key}
	}
	return Position{Line: at.line, Column: at.column, Key: key}
}
