package workspace

import (
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// A library is what the server's code may use on the solver's machine, where there is no jail.
type library struct {
	allows func(importPath string) bool
	// members lists all that may be used of a package, or nothing for the whole.
	members func(importPath string) []string
}

func snippetLibrary() library { return library{stdlib.IsAllowed, stdlib.Members} }

// screen refuses what could act beyond the test's own process.
func (s source) screen(l library) error {
	// A package may be imported for the code, and a starter may put its name in a blank.
	partial := map[string]string{"__": "os"}
	for _, path := range stdlib.All() {
		partial[stdlib.Name(path)] = path
	}
	// An external test's import of the solution is pointed at this module, whatever it names.
	external := l.allows(stdlib.Testing) && strings.HasSuffix(packageOf(s.text).Text, "_test")
	for _, spec := range s.Imports {
		path := importPath(spec)
		if !l.allows(path) && !external || l.members(path) != nil && importName(spec) == "." {
			return fmt.Errorf("it imports %q, which no problem may", path)
		}
		if l.members(path) != nil {
			partial[importName(spec)] = path
		}
	}
	var before [2]gosource.Token
	for t := range gosource.Tokens(s.text) {
		if t.Kind == token.COMMENT {
			if strings.HasPrefix(t.Text, "//go:") && !slices.Contains(gosource.IdleDirectives(), strings.Fields(t.Text)[0]) {
				return fmt.Errorf("it has the compiler directive %.40q, which no problem may", t.Text)
			}
			continue
		}
		if before[1].Kind == token.PERIOD && (isDangerous(t.Text) || l.withholds(partial[before[0].Text], t.Text)) {
			return fmt.Errorf("it uses %s.%s, which is not safe outside the judge's jail", before[0].Text, t.Text)
		}
		before = [2]gosource.Token{before[1], t}
	}
	return nil
}

// withholds is false for what the package lacks, since a variable may have a package's name.
func (l library) withholds(importPath, member string) bool {
	members := l.members(importPath)
	if members == nil || slices.Contains(members, member) {
		return false
	}
	pkg, err := stdlib.Import(importPath)
	return err != nil || token.IsExported(member) && pkg.Scope().Lookup(member) != nil
}

// isDangerous names what changes the file behind a standard stream, or reaches any memory.
func isDangerous(member string) bool {
	return slices.Contains([]string{"Chmod", "Chown", "UnsafePointer", "SetPointer", "NewAt", "SliceAt", "MethodByName"}, member)
}
