package spec

import (
	"cmp"
	"go/token"
	"slices"
	"strings"

	"github.com/fore-judge/fore/reference"
)

// fillDefaults derives what a file leaves unsaid. Whether its keys agree is for its Kind to say.
func (d *Decoder) fillDefaults(p *Problem) {
	p.Blank = p.MentionsBlank() && p.Signature == ""
	p.Target = firstPlainFunction(cmp.Or(p.Driver, p.Signature))
	if p.Generate != "" {
		p.Cases = cmp.Or(p.Cases, defaultCases)
	}
	if p.Random != nil && len(p.Tests) == 0 {
		first := p.Random.Sets[0]
		p.Tests = []Test{{Key: first.Key, Args: first.Args}}
	}
	// Without a signature, a reference such as math.Pi is an expression.
	if p.Signature != "" {
		d.resolveReference(p)
	}
}

// MentionsBlank reports whether the problem's Go has a __ in it.
func (p *Problem) MentionsBlank() bool {
	inExpr := func(t Test) bool { return hasBlank(t.Expr) }
	return hasBlank(p.Driver) || hasBlank(p.Helpers) || slices.ContainsFunc(p.Tests, inExpr) || slices.ContainsFunc(p.Hidden, inExpr)
}

func (d *Decoder) resolveReference(p *Problem) {
	name := strings.TrimSpace(p.Reference.Source)
	topic, function, _ := strings.Cut(name, ".")
	if !token.IsIdentifier(topic) || !token.IsIdentifier(function) {
		return
	}
	p.Reference = Reference{Native: name}
	if _, found := reference.Lookup(name); !found {
		d.Fail("reference", "no built-in reference is named %s%s", abbreviate(name), suggest(name, reference.Names()))
	}
}
