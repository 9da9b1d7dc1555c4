package roster

import (
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/fault"
)

// A Change is what a file does to one entry.
type Change struct {
	// Old is the zero Entry for someone new.
	Old Entry
	New Person
}

// IsNew reports whether the person is not on the roster yet.
func (c Change) IsNew() bool { return c.Old.ID == 0 }

// Differs reports whether a stored entry will read differently.
func (c Change) Differs() bool { return !c.IsNew() && c.Old.Identity != c.New.Identity }

// A Plan is how a file changes a stored roster. No entry loses its match or its code by it.
type Plan struct {
	// Changes has one for each person of the file, in order.
	Changes []Change
	// Absent are the entries that the file does not have.
	Absent []Entry
}

// Droppable returns the absent entries that no account is matched to.
func (p Plan) Droppable() []Entry { return slices.DeleteFunc(slices.Clone(p.Absent), Entry.IsMatched) }

// CheckSize fails with Conflict if the roster would grow too long, with or without the Droppable entries.
func (p Plan) CheckSize(drop bool) error {
	size := len(p.Changes) + len(p.Absent)
	if drop {
		size -= len(p.Droppable())
	}
	if size > MaxEntries {
		return fault.Newf(fault.Conflict, "With those who are on it already, the roster would have %d students, and it can have at most %d.", size, MaxEntries)
	}
	return nil
}

// Merge finds each person's stored entry. What a file leaves empty stays as it is stored. It fails
// with Conflict if that would mix two people up.
func Merge(stored []Entry, people []Person) (Plan, error) {
	plan := Plan{Absent: slices.Clone(stored), Changes: make([]Change, len(people))}
	for i, p := range people {
		plan.Changes[i].New = p
	}
	always := func(_, _ Person) bool { return true }
	plan.pair(func(p Person) string { return strings.ToLower(p.Address) }, sameAddress)
	plan.pair(func(p Person) string { return strings.ToLower(p.Number) }, mayBeOne)
	plan.pair(bareNumber, mayBeOne)
	plan.pair(func(p Person) string { return p.Name + "\n" + p.Number + "\n" + p.Address }, always)
	plan.pair(nameKey, func(p, q Person) bool { return p.Number == "" || q.Number == "" })
	return plan, plan.check()
}

// pair ties the people and entries that are left and have the same key, where only one of each has it.
func (p *Plan) pair(key func(Person) string, allowed func(old, typed Person) bool) {
	entries, changes := map[string][]Entry{}, map[string][]*Change{}
	for _, e := range p.Absent {
		entries[key(e.Person)] = append(entries[key(e.Person)], e)
	}
	for i := range p.Changes {
		if c := &p.Changes[i]; c.IsNew() {
			changes[key(c.New)] = append(changes[key(c.New)], c)
		}
	}
	paired := map[int64]bool{}
	for k, found := range changes {
		if c := found[0]; k != "" && len(found) == 1 && len(entries[k]) == 1 && allowed(entries[k][0].Person, c.New) {
			c.Old = entries[k][0]
			c.New, paired[c.Old.ID] = c.New.filledFrom(c.Old.Person), true
			// A spreadsheet drops leading zeros from a file that passes through it.
			if bareNumber(c.Old.Person) == c.New.Number && c.New.Number != "" {
				c.New.Number = c.Old.Number
			}
		}
	}
	p.Absent = slices.DeleteFunc(p.Absent, func(e Entry) bool { return paired[e.ID] })
}

func bareNumber(p Person) string { return strings.TrimLeft(p.Number, "0") }

// nameKey is equal for the same name in any order.
func nameKey(p Person) string {
	return strings.Join(slices.Sorted(slices.Values(wordsOf(p.Name))), " ")
}

// mayBeOne allows a name to be corrected, but not a number to pass to someone else, as it would if it only counted the rows.
func mayBeOne(p, q Person) bool {
	other := wordsOf(q.Name)
	return p.Name == "" || q.Name == "" || slices.ContainsFunc(wordsOf(p.Name), func(word string) bool { return slices.Contains(other, word) })
}

// check refuses a plan after which two entries would have the same number or address.
func (p Plan) check() error {
	var all []Person
	for _, e := range p.Absent {
		all = append(all, e.Person)
	}
	for _, c := range p.Changes {
		for _, other := range all {
			if sameNumber(other, c.New) || sameAddress(other, c.New) {
				return fault.Newf(fault.Conflict, "%s would have the same %s, as %s has on the roster. Correct the file, or first delete that entry under Students.",
					quote(c.New.Label()), shared(c.New, other), quote(other.Label()))
			}
		}
		all = append(all, c.New)
	}
	return nil
}
