package snippet

import (
	"cmp"
	"go/types"
	"slices"

	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// MaxTestBytes bounds one of an author's test files, whose tables can be long.
const MaxTestBytes = 512 << 10

// OriginSubject is the origin of diagnostics in Testing.Subject.
const OriginSubject = "subject"

// Testing makes a Contract one of Go tests. The Unit then has one entry,
// func(only []string, failFast bool), which runs the tests that the patterns select.
type Testing struct {
	// Files test the snippet. The first Silent of them only lend their declarations.
	Files  []Source
	Silent int
	// Models are the author's reference and starter, which need only parse. The
	// snippet may do to what is provided what either does.
	Models []string
	// Subject, which must have passed as a snippet with the same Signature, turns things round:
	// the snippet is the tests, and this the code that they test. They know only the Signature.
	Subject string
	// Disguise decides the names that the Subject's unexported ones are given.
	Disguise uint64
}

func assembleTests(code string, contract *Contract) (*Unit, *Rejection) {
	rules, rejection := parseRules(contract)
	if rejection := cmp.Or(screen(Source{Text: code}), rejection); rejection != nil {
		return nil, rejection
	}
	texts := []string{code, contract.Provided, contract.Signature, contract.Testing.Subject}
	for _, file := range contract.Testing.Files {
		texts = append(texts, file.Text)
	}
	if contract.Testing.Subject != "" {
		return newAssembly(texts...).testsOfSubject(code, contract, rules)
	}
	return newAssembly(texts...).tested(code, contract, rules)
}

// tested checks a snippet alone with what is provided, and then among the tests,
// with those of its names renamed that would capture theirs.
func (a *assembly) tested(code string, contract *Contract, rules rules) (*Unit, *Rejection) {
	user, syntax, rejection := a.parseSnippet(code)
	if rejection != nil {
		return nil, rejection
	}
	if rejection := a.screenImports(user.file); rejection != nil {
		return nil, rejection
	}
	author, tests, rejection := a.parseTests(contract)
	if rejection != nil {
		return nil, rejection
	}
	if rejection := a.redeclarations(user, author.provided); rejection != nil {
		return nil, rejection
	}
	user.addImports(namesIn(user, author.provided))
	alone := a.check(author.provided.copy(), user)
	if rejection := cmp.Or(a.screenMembers(alone, user), reject(alone.usersFaults()...)); rejection != nil {
		return nil, rejection
	}
	models := readModels(contract.Testing.Models, namesIn(author.provided))
	author.signature.wants = models.methods
	guard := tamperGuard{a, alone, author.importedPaths(), models.fixedVariables(author.helpers)}
	if rejection := cmp.Or(a.enforce(rules, syntax, alone), a.intrusions(user, author, alone), guard.screen(user)); rejection != nil {
		return nil, rejection
	}
	apart, rejection := a.keepApart(user, alone, author.reserved())
	if rejection != nil {
		return nil, rejection
	}
	// As under go test, the code is initialised before its tests.
	unit, rejection := a.joinTests(tests, identifiers(author.helpers...)["GOMAXPROCS"], slices.Concat([]*part{author.provided, apart}, author.helpers)...)
	if rejection != nil {
		return nil, rejection
	}
	unit.Syntax, unit.Fingerprint = syntax, a.fingerprint(syntax, alone)
	return unit, nil
}

// parseTests gives the test files as the author's helpers.
func (a *assembly) parseTests(contract *Contract) (author *authorsCode, tests []Test, rejection *Rejection) {
	nothing, _ := a.parse("")
	author = &authorsCode{signature: &signature{probes: nothing}, entries: nothing, stubs: nothing}
	var files []*testFile
	for i, source := range append([]Source{{OriginProvided, contract.Provided}}, contract.Testing.Files...) {
		file, rejection := a.readTestFile(source)
		if rejection != nil {
			return nil, nil, rejection
		}
		// Tests among what is provided do not run, and TestMain always does.
		for _, test := range file.tests {
			if i > contract.Testing.Silent || i > 0 && test.Kind == TestMain {
				tests = append(tests, test)
			}
		}
		files = append(files, file)
	}
	var parts []*part
	for _, file := range files {
		p, rejection := a.adapt(file, files)
		if rejection != nil {
			return nil, nil, rejection
		}
		parts = append(parts, p)
	}
	taken := namesIn(parts...)
	for _, p := range parts {
		p.addImportsBy(taken, pathForAuthor)
	}
	author.provided, author.helpers = parts[0], parts[1:]
	return author, tests, nil
}

// pathForAuthor imports a package only for a member that it has, since the name may be the solver's.
func pathForAuthor(name, member string) (string, bool) {
	importPath, known := stdlib.PathForTests(name)
	pkg, err := stdlib.Import(importPath)
	return importPath, known && err == nil && pkg.Scope().Lookup(member) != nil
}

func (c *authorsCode) importedPaths() nameSet {
	paths := nameSet{}
	for _, p := range c.parts() {
		for _, spec := range p.file.Imports {
			paths[pathOf(spec)] = true
		}
	}
	return paths
}

// joinTests checks the whole program, with the function that runs the tests.
func (a *assembly) joinTests(tests []Test, asksForProcessors bool, parts ...*part) (*Unit, *Rejection) {
	entry := a.prefix + "tests"
	runner, rejection := a.parse(a.runner(entry, tests, asksForProcessors))
	if rejection != nil {
		return nil, rejection
	}
	parts = append(parts, runner)
	whole := a.check(parts...)
	if rejection := cmp.Or(reject(whole.usersFaults()...), reject(whole.faults...)); rejection != nil {
		return nil, rejection
	}
	unit := &Unit{Tests: runnable(tests), Entries: []Function{{Func: entry, Signature: whole.pkg.Scope().Lookup(entry).Type().(*types.Signature)}}}
	for _, p := range parts {
		if !p.isEmpty() {
			unit.Files = append(unit.Files, p.source())
		}
	}
	return unit, nil
}
