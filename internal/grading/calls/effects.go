package calls

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// withEffects gives the target its effects, if it has any, and compiles the
// stand-in again to send them back. It returns nil if it found a fault.
func (b *Binder) withEffects(ctx context.Context, contract snippet.Contract, standIn *program) (*program, error) {
	p := b.Problem
	if !b.callsTarget() && (len(p.Changes) > 0 || p.Prints) {
		b.fail("tests", "changes and prints apply to tests with args, and there are none")
	}
	if !b.callsTarget() || !b.hasTarget() {
		return standIn, nil
	}
	names := parameterNames(p)
	effects, ok := b.effectsOf(standIn.entries[targetEntry], names)
	if !ok {
		return nil, nil
	} else if effects.Count() == 0 {
		return standIn, nil
	}
	for _, i := range effects.Changes {
		b.changed = append(b.changed, cmp.Or(nameAt(names, i), fmt.Sprint("argument ", i+1)))
	}
	b.contract.Entries[targetEntry].Effects = effects
	contract.Entries = b.contract.Entries
	return b.compile(ctx, contract)
}

// effectsOf works out what counts beside the target's results. It reports false if it found a fault.
func (b *Binder) effectsOf(target value.Signature, names []string) (effects value.Effects, ok bool) {
	p := b.Problem
	if len(p.Changes) == 0 && !p.Prints {
		return b.evidentEffects(target, names)
	}
	effects.Prints = p.Prints
	for _, name := range p.Changes {
		i := slices.Index(names, name)
		switch {
		case i < 0 || i >= len(target.Params):
			b.fail("changes", fmt.Sprintf("%s has no parameter named %s", p.Target, name))
		case !target.Params[i].Type.CanChange():
			b.fail("changes", fmt.Sprintf("%s gets a copy of %s, so no caller can see it change; pass a pointer", p.Target, name))
		default:
			effects.Changes = append(effects.Changes, i)
		}
	}
	return effects, len(effects.Changes) == len(p.Changes)
}

// evidentEffects are those of a target that returns nothing, and that a test
// calls all the same: it prints, or changes the one argument that it can.
func (b *Binder) evidentEffects(target value.Signature, names []string) (effects value.Effects, ok bool) {
	p := b.Problem
	called := slices.DeleteFunc(allTests(p), func(t spec.Test) bool { return t.Expr != "" })
	if len(target.Results) > 0 || len(called) == 0 {
		return effects, true
	}
	for i, param := range target.Params {
		if param.Type.CanChange() {
			effects.Changes = append(effects.Changes, i)
		}
	}
	onlyText, textOnlyIfPrinted := true, false
	for _, t := range called {
		if t.Want != nil && t.Want.Kind != spec.StringLiteral {
			onlyText = false
		} else if t.Want != nil {
			textOnlyIfPrinted = textOnlyIfPrinted || !slices.ContainsFunc(effects.Changes, func(i int) bool {
				_, err := p.Fit(*t.Want, target.Params[i].Type)
				return err == nil
			})
		}
	}
	referencePrints := strings.Contains(p.Reference.Source, "fmt.Print") || strings.Contains(p.Reference.Source, "os.Stdout")
	switch {
	case len(effects.Changes) == 0 || onlyText && (textOnlyIfPrinted || referencePrints):
		return value.Effects{Prints: true}, true
	case len(effects.Changes) == 1:
		return effects, true
	}
	b.fail(b.contract.Entries[targetEntry].Name, fmt.Sprintf(
		"%s gives no result, so say what to compare: the arguments that it changes, as in changes: [%s], or prints: true",
		p.Target, cmp.Or(nameAt(names, effects.Changes[0]), "name")))
	return effects, false
}

// effectLabel goes before the text of an entry's i'th result.
func (e *Suite) effectLabel(entry value.Signature, i int) string {
	switch effect := i - entry.Returned(); {
	case effect < 0 || e.plan.Streams != nil:
		return ""
	case effect == len(entry.Effects.Changes):
		return "prints "
	default:
		return e.changed[effect] + " = "
	}
}
