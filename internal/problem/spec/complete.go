package spec

import (
	"cmp"
	"go/token"
	"slices"
	"strings"

	"github.com/fore-judge/fore/reference"
)

// complete derives what the file leaves unsaid, and checks that its keys agree.
func (d *decoder) complete(p *Problem) {
	d.findSubject(p)
	d.resolveReference(p)
	if p.Random != nil && len(p.Tests) == 0 {
		first := p.Random.Sets[0]
		p.Tests = []Test{{Key: first.Key, Args: first.Args}}
	}
	if len(p.Tests) == 0 && !d.blames("tests") {
		d.fail("tests", "a problem needs at least one visible test")
	}
	for _, t := range slices.Concat(p.Tests, p.Hidden) {
		d.checkTest(p, t)
	}
	d.checkGenerator(p)
	d.checkJudges(p)
}

// blames reports whether a fault already explains why the key is missing or
// empty, so that one slip is not reported twice.
func (d *decoder) blames(key string) bool {
	dot := strings.LastIndex(key, ".")
	return slices.ContainsFunc(d.faults, func(f Fault) bool {
		return f.Key == key || dot >= 0 && f.Key == key[:dot] ||
			strings.HasPrefix(f.Key, key[:dot+1]) && strings.HasSuffix(f.Message, `did you mean "`+key[dot+1:]+`"?`)
	})
}

// findSubject works out what the solver writes, and what the tests call.
func (d *decoder) findSubject(p *Problem) {
	hasBlankExpr := func(t Test) bool { return hasBlank(t.Expr) }
	blanks := hasBlank(p.Driver) || hasBlank(p.Helpers) ||
		slices.ContainsFunc(p.Tests, hasBlankExpr) || slices.ContainsFunc(p.Hidden, hasBlankExpr)
	p.Blank = blanks && p.Signature == ""
	switch {
	case blanks && !p.Blank:
		d.fail("signature", "a problem with __ blanks has no signature, since a solution is one expression")
	case !blanks && p.Signature == "" && !d.blames("signature"):
		d.fail("signature", "this key is required, unless the tests have __ blanks")
	}
	p.Target = firstPlainFunction(cmp.Or(p.Driver, p.Signature))
	if p.Driver != "" && p.Target == "" {
		d.fail("driver", "must declare a function that is neither generic nor a method")
	}
}

func (d *decoder) resolveReference(p *Problem) {
	name := strings.TrimSpace(p.Reference.Source)
	topic, function, _ := strings.Cut(name, ".")
	if p.Blank || !token.IsIdentifier(topic) || !token.IsIdentifier(function) {
		return
	}
	p.Reference = Reference{Native: name}
	if _, found := reference.Lookup(name); !found {
		d.fail("reference", "no built-in reference is named %s%s", abbreviate(name), suggest(name, reference.Names()))
	}
}

func (d *decoder) checkTest(p *Problem, t Test) {
	if t.Expr != "" && d.has(t.Key+".args") {
		d.fail(t.Key, "has both args and expr; keep one")
	}
	if t.Expr == "" && !d.blames(t.Key+".expr") {
		d.needTarget(p, t.Key)
	}
	judged := t.Expr == "" && (p.Checker != "" || p.Random != nil)
	switch {
	case t.Want != nil || judged || d.blames(t.Key+".want"):
	case p.Reference.IsZero() && !d.blames("reference"):
		d.fail(t.Key+".want", "this key is required, since there is no reference to give it")
	case p.Reference.Native != "" && t.Expr != "":
		d.fail(t.Key+".want", "this key is required, since a built-in reference cannot evaluate an expr")
	}
}

// needTarget reports a key that passes arguments when no function takes them.
func (d *decoder) needTarget(p *Problem, key string) {
	switch {
	case p.Target != "" || p.Driver != "":
	case p.Blank:
		d.fail(key, "has no function to call; add a driver, or use expr")
	case p.Signature != "" && !d.blames("signature"):
		d.fail(key, "has no function to call, since the signature declares none that is neither generic nor a method; add a driver, or use expr")
	}
}

func (d *decoder) checkGenerator(p *Problem) {
	if p.Generate == "" {
		if p.Cases != 0 && !d.blames("generate") {
			d.fail("cases", "has no meaning without generate")
		}
		return
	}
	p.Cases = cmp.Or(p.Cases, defaultCases)
	d.needTarget(p, "generate")
	if !slices.Contains(plainFunctions(p.Generate), "Generate") {
		d.fail("generate", "must declare func Generate(r *rand.Rand)")
	}
	if p.Reference.IsZero() && p.Checker == "" && p.Random == nil && !d.blames("reference") {
		d.fail("generate", "needs a reference or a checker to judge its cases")
	}
}

func (d *decoder) checkJudges(p *Problem) {
	if p.Checker != "" {
		d.needTarget(p, "checker")
		if !slices.Contains(plainFunctions(p.Checker), "Check") {
			d.fail("checker", "must declare func Check")
		}
	}
	if p.Random != nil {
		d.needTarget(p, "random")
		if p.Checker != "" {
			d.fail("checker", "a random function has no checker; write the rule as an \"always\" check")
		}
	}
}
