package snippet

import (
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// rule is one name under Forbid or Require: a keyword, or the objects it resolves to.
type rule struct {
	name     string
	keyword  token.Token
	packages []*types.Package
	objects  []types.Object
}

type rules struct{ forbidden, required []rule }

func parseRules(contract *Contract) (rules, *Rejection) {
	var faults []Diagnostic
	parse := func(origin string, names []string) (parsed []rule) {
		for _, name := range names {
			r, ok := parseRule(strings.TrimSpace(name))
			if !ok {
				faults = append(faults, atStart(origin, "%q is not a keyword, a builtin, an allowed package or a member of one", name))
			}
			parsed = append(parsed, r)
		}
		return parsed
	}
	parsed := rules{parse(OriginForbid, contract.Forbid), parse(OriginRequire, contract.Require)}
	return parsed, reject(faults...)
}

// parseRule takes a package by its path or its name, so "rand" covers both versions.
func parseRule(name string) (rule, bool) {
	r := rule{name: name, keyword: token.Lookup(name)}
	if r.keyword.IsKeyword() {
		return r, true
	}
	if builtin := types.Universe.Lookup(name); builtin != nil {
		r.objects = append(r.objects, builtin)
	}
	qualifier, member, hasMember := strings.Cut(name, ".")
	for _, importPath := range stdlib.Allowed() {
		pkg, err := stdlib.Import(importPath)
		switch {
		case err != nil || qualifier != importPath && qualifier != pkg.Name():
		case !hasMember:
			r.packages = append(r.packages, pkg)
		default:
			if obj := lookupMember(pkg, member); obj != nil {
				r.objects = append(r.objects, obj)
			}
		}
	}
	return r, len(r.packages)+len(r.objects) > 0
}

func lookupMember(pkg *types.Package, member string) types.Object {
	name, method, hasMethod := strings.Cut(member, ".")
	obj := pkg.Scope().Lookup(name)
	if obj != nil && hasMethod {
		obj, _, _ = types.LookupFieldOrMethod(obj.Type(), true, pkg, method)
	}
	return obj
}

// enforce goes by what each name resolves to, so an alias does not evade a rule
// and a local of the same name does not trip it.
func (a *assembly) enforce(rules rules, syntax Syntax, c checked) *Rejection {
	var faults []Diagnostic
	for _, r := range rules.forbidden {
		faults = append(faults, a.uses(r, syntax, c, r.name+" is forbidden in this problem")...)
	}
	for _, r := range rules.required {
		if len(a.uses(r, syntax, c, "")) == 0 {
			faults = append(faults, atStart("", "this problem must be solved with %s", r.name))
		}
	}
	return forbid(faults...)
}

func (a *assembly) uses(r rule, syntax Syntax, c checked, message string) (places []Diagnostic) {
	if r.keyword.IsKeyword() {
		for t := range gosource.Tokens(syntax.Text) {
			if t.Kind == r.keyword {
				places = append(places, at(t, "", message))
			}
		}
		return places
	}
	for name, obj := range c.info.Uses {
		if (slices.Contains(r.packages, obj.Pkg()) || slices.Contains(r.objects, origin(obj))) && a.isUsers(name.Pos()) {
			places = append(places, a.diagnose(name.Pos(), "%s", message))
		}
	}
	return places
}
