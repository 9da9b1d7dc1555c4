package calls

import (
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// CheckKeys finds the keys of a problem file that do not agree. With sampled,
// statistics decide the calls that have no want. noTarget says why there is no
// function to give arguments to, should a key need one; if it is empty, another
// fault says so already.
func CheckKeys(d *spec.Decoder, p *spec.Problem, sampled bool, noTarget string) {
	k := keyCheck{Decoder: d, p: p, judged: sampled || p.Checker != "", noTarget: noTarget}
	if p.Driver != "" && p.Target == "" {
		d.Fail("driver", "must declare a function that is neither generic nor a method")
	}
	if len(p.Tests) == 0 && !d.Blames("tests") {
		d.Fail("tests", "a problem needs at least one visible test")
	}
	for _, t := range allTests(p) {
		k.test(t)
	}
	k.generator()
	k.checker()
	k.inputs()
	k.large()
}

// CheckTools is the part of CheckKeys that concerns the generator and the checker.
func CheckTools(d *spec.Decoder, p *spec.Problem) {
	k := keyCheck{Decoder: d, p: p, judged: p.Checker != ""}
	k.generator()
	k.checker()
	k.large()
}

func (k keyCheck) checker() {
	if k.p.Checker != "" {
		k.needTarget(checkerKey)
		if !slices.Contains(spec.PlainFunctions(k.p.Checker), "Check") {
			k.Fail(checkerKey, "must declare func Check")
		}
	}
}

type keyCheck struct {
	*spec.Decoder
	p *spec.Problem
	// judged says that a call needs no want.
	judged   bool
	noTarget string
}

func (k keyCheck) test(t spec.Test) {
	if t.Expr != "" && k.Has(t.Key+".args") {
		k.Fail(t.Key, "has both args and expr; keep one")
	}
	if t.Expr == "" && !k.Blames(t.Key+".expr") {
		k.needTarget(t.Key)
	}
	switch {
	case t.Want != nil || t.Expr == "" && k.judged || k.Blames(t.Key+".want"):
	case k.p.Reference.IsZero() && !k.Blames(referenceKey):
		k.Fail(t.Key+".want", "this key is required, since there is no reference to give it")
	case k.p.Reference.Native != "" && t.Expr != "":
		k.Fail(t.Key+".want", "this key is required, since a built-in reference cannot evaluate an expr")
	}
}

func (k keyCheck) needTarget(key string) { NeedTarget(k.Decoder, k.p, key, k.noTarget) }

// NeedTarget reports a key that passes arguments when no function takes them.
func NeedTarget(d *spec.Decoder, p *spec.Problem, key, why string) {
	if p.Target == "" && p.Driver == "" && why != "" {
		d.Fail(key, "%s; add a driver, or use expr", why)
	}
}

func (k keyCheck) generator() {
	p := k.p
	if p.Generate == "" {
		if p.Cases != 0 && !k.Blames(generateKey) {
			k.Fail("cases", "has no meaning without generate")
		}
		return
	}
	k.needTarget(generateKey)
	if !slices.Contains(spec.PlainFunctions(p.Generate), "Generate") {
		k.Fail(generateKey, "must declare func Generate(r *rand.Rand)")
	}
	if p.Reference.IsZero() && !k.judged && !k.Blames(referenceKey) {
		k.Fail(generateKey, "needs a reference or a checker to judge its cases")
	}
}

// inputs checks the keys that speak of the target's parameters, and tells the solver of those under unchanged.
func (k keyCheck) inputs() {
	p := k.p
	called := p.Generate != "" || len(p.Large) > 0 || p.Random != nil || slices.ContainsFunc(allTests(p), func(t spec.Test) bool { return t.Expr == "" })
	for _, key := range []string{"valid", "cover", "unchanged"} {
		if k.Has(key) && !called {
			k.Fail(key, "applies to cases with arguments, and every test is an expr; add a driver")
		}
	}
	for _, t := range p.Tests {
		if t.Large {
			k.Fail(t.Key+".large", "only a hidden test can be large")
		}
	}
	if len(p.Unchanged) > 0 {
		p.Page.Note = strings.TrimSpace(p.Page.Note + " A call must leave `" + strings.Join(p.Unchanged, "` and `") + "` unchanged.")
	}
}

func (k keyCheck) large() {
	if len(k.p.Large) == 0 {
		return
	}
	k.needTarget("large")
	if k.p.Reference.IsZero() && !k.judged && !k.Blames(referenceKey) {
		k.Fail("large", "needs a reference or a checker to judge its cases")
	}
}
