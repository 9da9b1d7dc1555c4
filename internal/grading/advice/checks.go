package advice

import (
	"slices"
	"strings"

	goanalysis "golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/passes/appends"
	"golang.org/x/tools/go/analysis/passes/assign"
	"golang.org/x/tools/go/analysis/passes/atomic"
	"golang.org/x/tools/go/analysis/passes/bools"
	"golang.org/x/tools/go/analysis/passes/copylock"
	"golang.org/x/tools/go/analysis/passes/defers"
	"golang.org/x/tools/go/analysis/passes/errorsas"
	"golang.org/x/tools/go/analysis/passes/ifaceassert"
	"golang.org/x/tools/go/analysis/passes/lostcancel"
	"golang.org/x/tools/go/analysis/passes/modernize"
	"golang.org/x/tools/go/analysis/passes/nilfunc"
	"golang.org/x/tools/go/analysis/passes/printf"
	"golang.org/x/tools/go/analysis/passes/shift"
	"golang.org/x/tools/go/analysis/passes/stringintconv"
	"golang.org/x/tools/go/analysis/passes/structtag"
	"golang.org/x/tools/go/analysis/passes/testinggoroutine"
	"golang.org/x/tools/go/analysis/passes/timeformat"
	"golang.org/x/tools/go/analysis/passes/unmarshal"
	"golang.org/x/tools/go/analysis/passes/unreachable"
	"golang.org/x/tools/go/analysis/passes/unusedresult"
	"golang.org/x/tools/go/analysis/passes/waitgroup"

	"github.com/fore-judge/fore/internal/base/plaintext"
	_ "github.com/fore-judge/fore/internal/grading/advice/skipinit" // An analyzer that is added here gets a line there.
	"github.com/fore-judge/fore/internal/grading/analysis"
)

const (
	vet    = "go vet"
	modern = "modernize"

	maxFinding = 300
)

// check is an analyzer, by its name, with the words for a newcomer.
type check struct{ tool, name, title, why string }

// analyzers returns those that have a check. They exist only in the process that gives advice.
func analyzers() []*goanalysis.Analyzer {
	all := append([]*goanalysis.Analyzer{
		appends.Analyzer, assign.Analyzer, atomic.Analyzer, bools.Analyzer, copylock.Analyzer, defers.Analyzer, errorsas.Analyzer,
		ifaceassert.Analyzer, lostcancel.Analyzer, nilfunc.Analyzer, printf.Analyzer, shift.Analyzer, stringintconv.Analyzer,
		structtag.Analyzer, testinggoroutine.Analyzer, timeformat.Analyzer, unmarshal.Analyzer, unreachable.Analyzer,
		unusedresult.Analyzer, waitgroup.Analyzer,
	}, modernize.Suite...)
	worded := checks()
	return slices.DeleteFunc(all, func(a *goanalysis.Analyzer) bool {
		return !slices.ContainsFunc(worded, func(c check) bool { return c.name == a.Name })
	})
}

func (c check) note(code string, findings []finding, fix *analysis.Fix) analysis.Note {
	note := analysis.Note{Check: c.name, Tool: c.tool, Title: c.title, Why: c.why, Finding: plaintext.Shorten(findings[0].message, maxFinding), Fix: fix}
	for _, f := range findings {
		note.Lines = append(note.Lines, 1+strings.Count(code[:f.offset], "\n"))
	}
	note.Lines = slices.Compact(note.Lines)
	return note
}
