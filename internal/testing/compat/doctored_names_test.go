package compat

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"
)

// smallModule is an internal package, and after the dashes a public one that exposes it.
const smallModule = `package grade
type Verdict string
const Accepted Verdict = "accepted"
type Twin struct{ Name string }
type base struct{ Seed int }
type Result struct { base; Verdict Verdict "json:\"verdict\"" }
func (Result) Title() string { return "" }
---
package store
import in "internal"
const Max = 3
type User struct{ Name string }
type Lister interface{ List() []User }
func Find(id int64, names ...string) (u User, r *in.Result) { return }
func Save(User) {}`

func TestChangesToNamesAreNoticed(t *testing.T) {
	released := nameFacts(checkModule(t, "internal/grade", smallModule))
	for _, e := range []edit{
		{"Result", "Outcome", ""},
		{"Accepted", "Passed", ""},
		{"id int64", "key int64", ""},
		{"type User struct{ Name string }", "type User = in.Twin", ""},
		{"Seed int", "Seed, New int", ""},
		{"const Max", "const New, Max = 1, 3\nconst _", ""},
		{"Find", "Get", "store func Find"},
		{"int64", "int", "store func Find"},
		{"...string", "[]string", "store func Find"},
		{"Save(User)", "Save(in.Twin)", "func Save"},
		{"Max = 3", "Max = 4", "const Max"},
		{"User struct{ Name string }", "User struct{ Name []byte }", "store.User field Name"},
		{"List() []User", "List() []User; New()", "store.Lister is"},
		{"Seed", "seed", "grade.Result field Seed"},
		{"(Result) Title", "(*Result) Title", "grade.Result method Title"},
		{`"accepted"`, `"ok"`, `value "accepted"`},
		{`\"verdict\"`, `\"v\"`, "json Verdict"},
	} {
		expectLoss(t, e.from+" → "+e.to, e.lost, missingNames(released, checkModule(t, "internal/model", e.apply(t, smallModule))))
	}
	expectLoss(t, "removing the package", "store func Find", missingNames(released, nil))
}

// onlyImport is an importer of one package.
type onlyImport struct{ pkg *types.Package }

func (o onlyImport) Import(string) (*types.Package, error) { return o.pkg, nil }

func checkModule(t *testing.T, internalPath, source string) map[string]*types.Package {
	check := func(path, text string, imported *types.Package) *types.Package {
		positions := token.NewFileSet()
		file, err := parser.ParseFile(positions, path, text, 0)
		must(t, err)
		pkg, err := (&types.Config{Importer: onlyImport{imported}}).Check(modulePath+path, positions, []*ast.File{file}, nil)
		must(t, err)
		return pkg
	}
	internal, public, _ := strings.Cut(source, "---")
	return map[string]*types.Package{"store": check("store", public, check(internalPath, internal, nil))}
}
