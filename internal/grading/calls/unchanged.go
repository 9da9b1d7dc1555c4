package calls

import (
	"fmt"
	"slices"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/sandbox"
)

// Arguments that must stay as they were come back from the solver's program, and
// from no other, as if they were changed in place. They are taken out of its
// results at once, so nothing else knows of them.

// guarded is a parameter under unchanged.
type guarded struct {
	index int
	name  string
}

// bytesPerCharacter is the most of a run's room for results that a value takes, for each unit of compare.Size.
const bytesPerCharacter = 4

func (b *Binder) bindUnchanged() {
	p, names := b.Problem, parameterNames(b.Problem)
	for _, name := range p.Unchanged {
		switch i := slices.Index(names, name); {
		case !b.hasTarget():
		case i < 0 || i >= len(b.Target.Params):
			b.fail("unchanged", fmt.Sprintf("%s has no parameter named %s", p.Target, name))
		case !b.Target.Params[i].Type.CanChange() && b.Target.Params[i].Type.Form() != value.AnyForm:
			b.fail("unchanged", fmt.Sprintf("%s gets a copy of %s, so no caller can see it change", p.Target, name))
		case slices.Contains(b.Target.Effects.Changes, i):
			b.fail("unchanged", fmt.Sprintf("%s is judged by how it changes %s", p.Target, name))
		default:
			b.unchanged = append(b.unchanged, guarded{i, name})
		}
	}
}

// guardedContract is the solver's contract, with the guarded arguments sent back.
func (e *Suite) guardedContract() *snippet.Contract {
	c := e.contract
	c.Entries = slices.Clone(c.Entries)
	for _, g := range e.unchanged {
		effects := &c.Entries[targetEntry].Effects
		effects.Changes = append(slices.Clip(effects.Changes), g.index)
	}
	return &c
}

// withoutGuarded splits the target's results into the usual ones and the guarded arguments.
func withoutGuarded[T any](e *Suite, results []T) (usual, arguments []T) {
	end := len(results)
	if e.Target.Effects.Prints {
		end--
	}
	start := end - len(e.unchanged)
	return slices.Concat(results[:start], results[end:]), results[start:end]
}

// usualEntries gives the types of a solver's entries, less the guarded arguments.
func (e *Suite) usualEntries(entries []value.Signature) []value.Signature {
	if len(e.unchanged) > 0 {
		entries = slices.Clone(entries)
		entries[targetEntry].Results, _ = withoutGuarded(e, entries[targetEntry].Results)
	}
	return entries
}

// guardedRoom is how much the guarded arguments add to the results of the cases, in bytes.
func (e *Suite) guardedRoom(cases []Case) (room int) {
	for _, g := range e.unchanged {
		for _, c := range cases {
			if c.Expr == "" {
				room += bytesPerCharacter * c.Repeat * int(compare.Size(c.Args[g.index]))
			}
		}
	}
	return room
}

// takeGuarded takes the guarded arguments out of the results, and fails the cases that changed one, by index.
func (e *Suite) takeGuarded(cases []Case, results []sandbox.CallResult) map[int]Decision {
	failures := map[int]Decision{}
	for i := 0; i < len(results) && len(e.unchanged) > 0; i++ {
		for n := 0; n < len(results[i].Samples) && cases[i].Expr == ""; n++ {
			var after []value.Value
			results[i].Samples[n], after = withoutGuarded(e, results[i].Samples[n])
			if _, failed := failures[i]; failed {
				continue
			}
			if message := e.describeChange(cases[i].Args, after); message != "" {
				failures[i] = Decision{Sample: n, Message: plaintext.Shorten(message, maxText)}
			}
		}
	}
	return failures
}

// describeChange is empty if the guarded arguments are as they were.
func (e *Suite) describeChange(args, after []value.Value) string {
	for i, g := range e.unchanged {
		if before, t := args[g.index], e.Target.Params[g.index].Type; compare.Key(before) != compare.Key(after[i]) {
			message := fmt.Sprintf("The code must leave %s unchanged, but after the call it is %s.", g.name, abridge(after[i], t))
			if where := compare.DifferenceIn(g.name, after[i], before, t, compare.Rules{}); where != "" {
				message += " " + where
			}
			return message
		}
	}
	return ""
}
