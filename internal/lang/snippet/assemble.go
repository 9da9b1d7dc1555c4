package snippet

import (
	"cmp"
	"go/types"
	"slices"

	"github.com/fore-judge/fore/internal/lang/gosource"
)

// Assemble checks a snippet against a contract and joins the two. With no
// contract the snippet is a whole program.
func Assemble(code string, contract *Contract) (*Unit, *Rejection) {
	unit, rejection := assemble(tidy(code), contract)
	if rejection == nil && contract != nil && len(contract.Require) > 0 {
		rejection = watchRequired(unit, contract)
	}
	if rejection != nil {
		return nil, rejection
	}
	return unit, nil
}

func assemble(code string, contract *Contract) (*Unit, *Rejection) {
	if contract != nil && contract.Testing != nil {
		return assembleTests(withoutIdleDirectives(code), contract)
	}
	if rejection := screen(Source{Text: code}); rejection != nil {
		return nil, rejection
	}
	if contract == nil {
		return newAssembly(code).program(code)
	}
	texts := []string{code}
	for _, source := range contract.sources() {
		if rejection := screen(source); rejection != nil {
			return nil, rejection
		}
		texts = append(texts, source.Text)
	}
	rules, rejection := parseRules(contract)
	if rejection != nil {
		return nil, rejection
	}
	if contract.Blank {
		return newAssembly(texts...).blank(code, contract, rules)
	}
	return newAssembly(texts...).declarations(code, contract, rules)
}

func (a *assembly) program(code string) (*Unit, *Rejection) {
	user, syntax, rejection := a.parseSnippet(code)
	if rejection != nil {
		return nil, rejection
	}
	if rejection := a.screenImports(user.file); rejection != nil {
		return nil, rejection
	}
	if clause := packageClauseOf(code); clause != nil && clause[1].Text != "main" {
		return nil, reject(atStart("", "a program must be package main, not package %s", clause[1].Text))
	}
	user.addImports(namesIn(user))
	c := a.check(user)
	if _, ok := c.pkg.Scope().Lookup("main").(*types.Func); !ok && len(c.faults) == 0 {
		return nil, reject(atStart("", "function main is undeclared in the main package"))
	}
	if rejection := cmp.Or(a.screenMembers(c, user), reject(c.faults...)); rejection != nil {
		return nil, rejection
	}
	return &Unit{Files: []string{user.source()}, Syntax: syntax}, nil
}

// declarations checks the snippet twice. First it stands with only what is
// provided, as its writer sees it. Then, with those of its names renamed that
// would capture the author's, it is checked with the tests around it.
func (a *assembly) declarations(code string, contract *Contract, rules rules) (*Unit, *Rejection) {
	user, syntax, rejection := a.parseSnippet(code)
	if rejection != nil {
		return nil, rejection
	}
	if rejection := a.screenImports(user.file); rejection != nil {
		return nil, rejection
	}
	author, rejection := a.parseContract(contract, "")
	if rejection != nil {
		return nil, rejection
	}
	if rejection := a.redeclarations(user, author.provided); rejection != nil {
		return nil, rejection
	}
	user.addImports(namesIn(user, author.provided))
	provided := author.provided.copy()
	alone := a.check(provided, user)
	if rejection := cmp.Or(a.screenMembers(alone, user), reject(alone.usersFaults()...)); rejection != nil {
		return nil, rejection
	}
	if rejection := cmp.Or(a.missing(author.signature, alone.pkg), a.enforce(rules, syntax, alone), a.intrusions(user, author, alone)); rejection != nil {
		return nil, rejection
	}
	apart, rejection := a.keepApart(user, alone, author.reserved())
	if rejection != nil {
		return nil, rejection
	}
	unit, _, rejection := a.join(author, apart)
	if rejection != nil {
		return nil, rejection
	}
	unit.Syntax, unit.Fingerprint = syntax, a.fingerprint(syntax, alone)
	return unit, nil
}

func (a *assembly) blank(code string, contract *Contract, rules rules) (*Unit, *Rejection) {
	expr, syntax, rejection := a.parseExpr(gosource.UserFile, code)
	if rejection != nil {
		rejection.Diagnostics[0].Message += " (the blank takes exactly one expression)"
		return nil, rejection
	}
	author, rejection := a.parseContract(contract, filling(expr, syntax.Text))
	if rejection != nil {
		return nil, rejection
	}
	unit, whole, rejection := a.join(author)
	if rejection != nil {
		return nil, rejection
	}
	if rejection := cmp.Or(a.hiddenUses(author, whole), a.enforce(rules, syntax, whole)); rejection != nil {
		return nil, rejection
	}
	unit.Syntax, unit.Fingerprint = syntax, a.fingerprint(syntax, whole)
	return unit, nil
}

// join checks the whole program. The author's files come first, and so are
// initialised before the snippet can run.
func (a *assembly) join(author *authorsCode, user ...*part) (*Unit, checked, *Rejection) {
	parts := slices.Concat([]*part{author.provided}, author.helpers, user)
	whole := a.check(slices.Concat(parts, []*part{author.entries, author.signature.probes, author.stubs})...)
	barred := a.screenMembers(whole, append(slices.Clip(parts), author.entries, author.signature.probes)...)
	if rejection := cmp.Or(barred, reject(whole.usersFaults()...), a.mismatches(author.signature, whole), reject(whole.faults...)); rejection != nil {
		return nil, whole, rejection
	}
	entries, entriesFile, rejection := a.resolveEntries(author, whole)
	if rejection != nil {
		return nil, whole, rejection
	}
	unit := &Unit{Entries: entries}
	for _, p := range parts {
		if !p.isEmpty() {
			unit.Files = append(unit.Files, p.source())
		}
	}
	unit.Files = append(unit.Files, entriesFile)
	return unit, whole, nil
}
