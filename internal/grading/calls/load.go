package calls

import (
	"slices"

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
}

// CheckTools is the part of CheckKeys that concerns the generator and the checker.
func CheckTools(d *spec.Decoder, p *spec.Problem) {
	k := keyCheck{Decoder: d, p: p, judged: p.Checker != ""}
	k.generator()
	k.checker()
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
