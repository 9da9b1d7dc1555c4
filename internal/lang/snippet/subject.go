package snippet

import (
	"cmp"
	"go/ast"
	"go/types"
	"maps"
	"slices"

	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// solversTestPackages are those that a solver's tests may import beside the allowed ones.
var solversTestPackages = []string{stdlib.Testing, "testing/iotest", "testing/quick"}

// testsOfSubject checks a snippet of tests alone against the signature, and then
// with the subject, whose other names it can neither mention nor capture.
func (a *assembly) testsOfSubject(code string, contract *Contract, rules rules) (*Unit, *Rejection) {
	user, syntax, rejection := a.parseSnippet(code)
	if rejection != nil {
		return nil, rejection
	}
	if rejection := a.screenImports(user.file, solversTestPackages...); rejection != nil {
		return nil, rejection
	}
	author, api, rejection := a.parseSubject(contract)
	if rejection != nil {
		return nil, rejection
	}
	if rejection := cmp.Or(a.redeclarations(user, author.provided), a.redeclarations(user, api)); rejection != nil {
		return nil, rejection
	}
	known := namesIn(author.provided, api)
	user.addImportsBy(namesIn(user, author.provided, api), func(name, _ string) (string, bool) {
		importPath, found := stdlib.PathForTests(name)
		return importPath, found && (stdlib.IsAllowed(importPath) || slices.Contains(solversTestPackages, importPath))
	})
	alone := a.check(author.provided.copy(), api, user)
	if rejection := cmp.Or(a.screenMembers(alone, user), reject(alone.usersFaults()...)); rejection != nil {
		return nil, rejection
	}
	guard := tamperGuard{a, alone, author.importedPaths(), known}
	if rejection := cmp.Or(a.enforce(rules, syntax, alone), a.foreignMethods(user, alone), guard.screen(user)); rejection != nil {
		return nil, rejection
	}
	file, rejection := a.readTestFile(Source{Text: code})
	if rejection != nil {
		return nil, rejection
	}
	if len(file.tests) == 0 {
		return nil, reject(atStart("", "there is no test: declare a function such as func TestEmpty(t *testing.T)"))
	}
	apart, rejection := a.keepApart(user, alone, author.reserved())
	if rejection != nil {
		return nil, rejection
	}
	unit, rejection := a.joinTests(file.tests, false, author.provided, author.helpers[0], apart)
	if rejection != nil {
		// The compiler's own words could quote the subject.
		for i := range rejection.Diagnostics {
			rejection.Diagnostics[i].Message = "this relies on more than the problem says about the code that is tested"
		}
		return nil, rejection
	}
	unit.Syntax, unit.Fingerprint = syntax, a.fingerprint(syntax, alone)
	return unit, nil
}

// parseSubject gives the disguised subject as the author's one helper, and the signature as declarations.
func (a *assembly) parseSubject(contract *Contract) (author *authorsCode, api *part, rejection *Rejection) {
	var parts []*part
	for _, source := range []Source{{OriginProvided, contract.Provided}, {OriginSignature, contract.Signature}, {OriginSubject, contract.Testing.Subject}} {
		p, rejection := a.parse(fill(a.label(source.Name), WithoutPackageClause(source.Text), ""))
		if rejection != nil {
			return nil, nil, rejection
		}
		parts = append(parts, p)
	}
	public := namesIn(parts[:2]...)
	for _, name := range append(memberNames(parts[0].file), memberNames(parts[1].file)...) {
		public[name.Name] = true
	}
	if parts[2], rejection = a.parse(a.disguise(parts[2], public, contract.Testing.Disguise)); rejection != nil {
		return nil, nil, rejection
	}
	for _, p := range parts {
		taken := namesIn(parts[:2]...)
		maps.Copy(taken, namesIn(p))
		p.addImports(taken)
	}
	nothing, _ := a.parse("")
	author = &authorsCode{signature: &signature{probes: nothing}, entries: nothing, stubs: nothing, provided: parts[0], helpers: parts[2:]}
	return author, parts[1], nil
}

// foreignMethods refuses methods on the types that are tested, which their code might call unawares.
func (a *assembly) foreignMethods(user *part, alone checked) *Rejection {
	var faults []Diagnostic
	for _, decl := range user.file.Decls {
		if method, ok := decl.(*ast.FuncDecl); ok && method.Recv != nil {
			if owner := receiverOf(alone.info.Defs[method.Name].(*types.Func)); owner != nil && !a.isUsers(owner.Pos()) {
				faults = append(faults, a.diagnose(method.Name.Pos(), "tests cannot add a method to %s: write a function instead", owner.Name()))
			}
		}
	}
	return forbid(faults...)
}

// isForSolversTests leaves out what runs or ends tests, and what measures rather than observes.
func isForSolversTests(member string) bool {
	return slices.Contains([]string{"T", "B", "F", "TB", "PB", "Short", "Verbose", "Testing"}, member)
}
