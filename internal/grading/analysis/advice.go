package analysis

import (
	"context"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/lang/snippet"
)

const (
	adviceRole = "advice"
	// advisers is how many workers give advice at once.
	advisers = 2
	// adviserLull is how long the last of them is kept after its last task.
	adviserLull = time.Minute
)

// Note is a piece of advice about code that works.
type Note struct {
	// Check is the name of the analyzer, and Tool is "go vet" or "modernize".
	Check, Tool string
	// Title and Why are for a newcomer, in Markdown. Finding is in the analyzer's own words.
	Title, Why, Finding string
	Lines               []int
	// Fix is nil where only the code's writer can know what was meant.
	Fix *Fix
}

// Fix is the change that a Note proposes.
type Fix struct {
	// Code is the whole snippet afterwards.
	Code string
	// GolfChange is what it adds to the golf score.
	GolfChange int
}

// Adviser finds notes on code. prepare builds any code against the same contract.
type Adviser func(code string, contract *snippet.Contract, prepare func(code string) Prepared) ([]Note, error)

// adviser is set only in a worker that gives advice.
var adviser Adviser

// ServeAdvice never returns in a worker of NewAdvisers, and otherwise does nothing. The analyzers'
// package calls it from init. Were they imported here, every analysis process would initialise them.
func ServeAdvice(a Adviser) {
	if subprocess.HasRole(adviceRole) {
		adviser = a
		go serve()
		select {}
	}
}

// NewAdvisers returns a Pool for Advise, which must be closed. Its workers are its own, so no
// verdict waits for one.
func NewAdvisers() *Pool {
	return newPool(advisers, terms{role: adviceRole, budget: taskBudget(), lull: adviserLull})
}

// Advise returns notes on a snippet. Code that does not compile, or is too complex to check, gets diagnostics instead.
func (p *Pool) Advise(ctx context.Context, code string, contract *snippet.Contract) ([]Note, []snippet.Diagnostic, error) {
	done, err := p.do(ctx, task{Operation: opAdvise, Request: Request{Code: code, Contract: contract}})
	return done.Notes, done.Prepared.Diagnostics, err
}

func advise(request Request) reply {
	prepare := func(code string) Prepared {
		return task{Operation: opPrepare, Request: Request{Code: code, Contract: request.Contract, Interpret: true}}.perform(func() {}).Prepared
	}
	if _, rejection := snippet.Assemble(request.Code, request.Contract); rejection != nil {
		return reply{Prepared: Prepared{Diagnostics: rejection.Diagnostics}}
	}
	notes, err := adviser(request.Code, request.Contract, prepare)
	if err != nil {
		return reply{Fault: err.Error()}
	}
	return reply{Notes: notes}
}
