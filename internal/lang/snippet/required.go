package snippet

import (
	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/usage"
)

// watchRequired makes a unit record which of the required constructs run. It
// refuses one in which some can never count, whatever the input.
func watchRequired(unit *Unit, contract *Contract) *Rejection {
	rules, _ := parseRules(contract) // Its faults have been reported.
	var constructs []usage.Construct
	for _, r := range rules.required {
		constructs = append(constructs, usage.Construct{Keywords: r.keywords, Covers: r.covers})
	}
	entries := map[string]bool{}
	for _, entry := range unit.Entries {
		entries[entry.Func] = true
	}
	mark := gosource.FreePrefix(unit.Files...) + "ran"
	files, standings, err := usage.Watch(unit.Files, entries, constructs, mark)
	if err != nil {
		return reject(atStart("", "%v", err))
	}
	var faults []Diagnostic
	unit.Files, unit.Mark, unit.Watched = files, mark, make([]string, len(standings))
	for i, standing := range standings {
		switch standing {
		case usage.Idle:
			faults = append(faults, atStart("", "this problem must be solved with %s, and here it is only in code that cannot run or that does none of the work", rules.required[i].name))
		case usage.Watched:
			unit.Watched[i] = rules.required[i].name
		case usage.Settled:
		}
	}
	return forbid(faults...)
}
