package snippet

import (
	"errors"
	"go/ast"
	"go/types"
	"slices"
	"strings"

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
	config.Error = func(err error) {
		fault, _ := errors.AsType[types.Error](err)
		// An added import has no position, and is dropped if unused. A message that
		// starts with a tab continues the one before.
		if fault.Pos.IsValid() && !strings.HasPrefix(fault.Msg, "\t") {
			c.faults = append(c.faults, a.diagnose(fault.Pos, "%s%s", fault.Msg, hint(fault.Msg)))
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
	return c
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
