package snippet

import (
	"go/token"
	"go/types"
	"path"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// rule is one name under Forbid or Require, as the keywords, packages and objects that it stands for.
type rule struct {
	name     string
	keywords []token.Token
	packages []*types.Package
	objects  []types.Object
}

type rules struct{ forbidden, required []rule }

func parseRules(contract *Contract) (rules, *Rejection) {
	var faults []Diagnostic
	parse := func(origin string, names []string) (parsed []rule) {
		for _, name := range names {
			r := rule{name: strings.TrimSpace(name)}
			if r.add(r.name); len(r.keywords)+len(r.packages)+len(r.objects) == 0 {
				faults = append(faults, atStart(origin, "%q is not a keyword, a builtin, an allowed package or a member of one, nor sorting, extremes, parsing or loops", name))
			}
			parsed = append(parsed, r)
		}
		return parsed
	}
	parsed := rules{parse(OriginForbid, contract.Forbid), parse(OriginRequire, contract.Require)}
	return parsed, reject(faults...)
}

// add takes a package by its path or its name, so "rand" covers both versions.
func (r *rule) add(name string) {
	for _, member := range stdlib.Family(name) {
		r.add(member)
	}
	if keyword := token.Lookup(name); keyword.IsKeyword() {
		r.keywords = append(r.keywords, keyword)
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
			r.objects = append(r.objects, lookupMembers(pkg, member)...)
		}
	}
}

func lookupMembers(pkg *types.Package, member string) (found []types.Object) {
	pattern, method, hasMethod := strings.Cut(member, ".")
	for _, name := range pkg.Scope().Names() {
		if matches, _ := path.Match(pattern, name); !matches {
			continue
		}
		obj := pkg.Scope().Lookup(name)
		if hasMethod {
			obj, _, _ = types.LookupFieldOrMethod(obj.Type(), true, pkg, method)
		}
		if obj != nil {
			found = append(found, obj)
		}
	}
	return found
}

func (r rule) covers(obj types.Object) bool {
	return obj != nil && (slices.Contains(r.packages, obj.Pkg()) || slices.Contains(r.objects, origin(obj)))
}

// enforce goes by what each name resolves to, so an alias does not evade a rule
// and a local of the same name does not trip it.
func (a *assembly) enforce(rules rules, syntax Syntax, c checked) *Rejection {
	var faults []Diagnostic
	for _, r := range rules.forbidden {
		for _, use := range append(a.uses(r, syntax, c), a.usesThroughInterfaces(r, c)...) {
			if stdlib.Family(r.name) != nil {
				use.Message += " is forbidden in this problem, under its ban on " + r.name
			} else {
				use.Message = r.name + " is forbidden in this problem"
			}
			faults = append(faults, use)
		}
	}
	for _, r := range rules.required {
		if len(a.uses(r, syntax, c)) == 0 {
			faults = append(faults, atStart("", "this problem must be solved with %s", r.name))
		}
	}
	return forbid(faults...)
}

// uses gives each place with the word that stands there.
func (a *assembly) uses(r rule, syntax Syntax, c checked) (places []Diagnostic) {
	if len(r.keywords) > 0 {
		for t := range gosource.Tokens(syntax.Text) {
			if slices.Contains(r.keywords, t.Kind) {
				places = append(places, at(t, "", t.Text))
			}
		}
	}
	for name, obj := range c.info.Uses {
		if r.covers(obj) && a.isUsers(name.Pos()) {
			places = append(places, a.diagnose(name.Pos(), "%s", name.Name))
		}
	}
	return places
}

// usesThroughInterfaces finds a rule's methods behind an interface of the snippet's own, where it uses their package.
func (a *assembly) usesThroughInterfaces(r rule, c checked) (places []Diagnostic) {
	var own []types.Object
	used := map[*types.Package]bool{}
	for name, obj := range c.info.Uses {
		if !a.isUsers(name.Pos()) {
			continue
		}
		used[obj.Pkg()] = true
		if method, ok := obj.(*types.Func); ok && obj.Pkg() == c.pkg && a.isUsers(obj.Pos()) && method.Signature().Recv() != nil && types.IsInterface(method.Signature().Recv().Type()) {
			own = append(own, method)
		}
	}
	for _, banned := range r.objects {
		if method, ok := banned.(*types.Func); !ok || method.Signature().Recv() == nil || !used[banned.Pkg()] {
			continue
		}
		for _, method := range own {
			if method.Name() == banned.Name() && types.Identical(method.Type(), banned.Type()) {
				places = append(places, a.diagnose(method.Pos(), "%s", method.Name()))
			}
		}
	}
	return places
}
