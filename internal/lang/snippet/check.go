package snippet

import (
	"errors"
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// checked is the outcome of type-checking some parts together.
type checked struct {
	pkg    *types.Package
	info   *types.Info
	faults []Diagnostic
}

func (a *assembly) check(parts ...*part) checked {
	c := checked{info: stdlib.NewInfo()}
	config := stdlib.Config()
	// separator goes before the next part of the last fault, and is empty if that was dropped.
	separator := ""
	config.Error = func(err error) {
		fault, _ := errors.AsType[types.Error](err)
		// An added import has no position, and is dropped if unused. A message that
		// starts with a tab continues the one before.
		if more, continues := strings.CutPrefix(fault.Msg, "\t"); continues && separator != "" {
			separator = continueFault(&c.faults[len(c.faults)-1], separator, a.diagnose(fault.Pos, "%s", more))
		} else if separator = ""; fault.Pos.IsValid() && !continues {
			c.faults, separator = append(c.faults, a.diagnose(fault.Pos, "%s%s", fault.Msg, hint(fault.Msg))), ": "
		}
	}
	files := make([]*ast.File, len(parts))
	for i, p := range parts {
		files[i] = p.file
	}
	c.pkg, _ = config.Check("main", a.fset, files, c.info) // Its errors went to config.Error.
	for _, p := range parts {
		for _, name := range p.keepUsedImports(c.info) {
			// The name was a local's, so another part may declare it.
			c.faults = slices.DeleteFunc(c.faults, func(d Diagnostic) bool {
				return strings.HasPrefix(d.Message, name+" already declared through import")
			})
		}
		c.faults = append(c.faults, a.compilerOnlyFaults(p.file, c.info, len(c.faults) == 0)...)
	}
	if len(c.faults) == 0 {
		c.faults = a.instanceFaults(files, c.info)
	}
	return c
}

// continueFault adds a further part, such as a step of a cycle, if that is in the same text. It returns the next separator.
func continueFault(fault *Diagnostic, separator string, part Diagnostic) string {
	if part.Origin != fault.Origin {
		return separator
	}
	if part.Line != fault.Line {
		part.Message += fmt.Sprintf(" (line %d)", part.Line)
	}
	fault.Message = plaintext.Shorten(strings.TrimSuffix(fault.Message, ":")+separator+part.Message, maxMessage)
	return "; "
}

func (c checked) usersFaults() []Diagnostic {
	return slices.DeleteFunc(slices.Clone(c.faults), func(d Diagnostic) bool { return d.Origin != "" })
}

// hint explains the errors that come of the judge's own rules.
func hint(message string) string {
	name, undefined := strings.CutPrefix(message, "undefined: ")
	if !undefined {
		return ""
	}
	name, _, _ = strings.Cut(name, " ")
	if member, ok := strings.CutPrefix(name, "rand."); ok {
		if older, err := stdlib.Import(olderRand); err == nil && older.Scope().Lookup(member) != nil {
			return ` (this one is in math/rand, and rand is math/rand/v2 here)`
		}
	}
	if slices.Contains([]string{"runtime", "unsafe", "syscall"}, name) {
		return " (snippets cannot use package " + name + ")"
	}
	return ""
}
