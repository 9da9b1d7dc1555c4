package snippet

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// Allowance says beforehand what Assemble lets a snippet use of Go and its library.
type Allowance struct {
	forbidden []rule
	imports   []string
}

// Allow takes a Contract's Forbid, and whether the snippet is the tests of a subject.
func Allow(forbid []string, writesTests bool) Allowance {
	rules, _ := parseRules(&Contract{Forbid: forbid}) // A name that means nothing forbids nothing.
	a := Allowance{forbidden: rules.forbidden, imports: stdlib.Allowed()}
	if writesTests {
		a.imports = append(a.imports, solversTestPackages...)
	}
	return a
}

// Imports lists the packages that are not wholly forbidden.
func (a Allowance) Imports() []string {
	return slices.DeleteFunc(slices.Clone(a.imports), func(importPath string) bool { return !a.Import(importPath) })
}

// Import reports whether a package is among the Imports.
func (a Allowance) Import(importPath string) bool {
	return slices.Contains(a.imports, importPath) && !slices.ContainsFunc(a.forbidden, func(r rule) bool {
		return slices.ContainsFunc(r.packages, func(pkg *types.Package) bool { return pkg.Path() == importPath })
	})
}

// Keyword reports whether the snippet may hold a keyword.
func (a Allowance) Keyword(keyword token.Token) bool {
	return !slices.ContainsFunc(a.forbidden, func(r rule) bool { return slices.Contains(r.keywords, keyword) })
}

// Object reports whether the snippet may name something that is within its reach.
func (a Allowance) Object(obj types.Object) bool {
	if name, ok := obj.(*types.PkgName); ok {
		return a.Import(name.Imported().Path())
	}
	if pkg := obj.Pkg(); pkg != nil && obj.Parent() == pkg.Scope() && stdlib.IsKnown(pkg.Path()) && !slices.Contains(a.imports, pkg.Path()) {
		return false
	}
	return barredMember(obj) == "" && !opensMemory(obj.Type()) && !slices.ContainsFunc(a.forbidden, func(r rule) bool { return r.covers(obj) })
}

// Screen refuses code that is too long, too deep or not text, as Assemble would.
func Screen(code string) *Rejection { return screenText(Source{Text: code}, MaxBytes) }
