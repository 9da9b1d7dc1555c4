//go:build !go1.28

package skipinit

import (
	"syscall"
	_ "unsafe" // for go:linkname
)

// task is the start of the record by which the runtime initialises a package.
type task struct{ state uint32 }

const done = 2

func init() {
	// Importing package subprocess to ask this would put it after the analyzers.
	if role, _ := syscall.Getenv("FORE_CHILD_ROLE"); role == "advice" {
		return
	}
	for _, t := range []*task{
		&appends, &assign, &atomic, &bools, &copylock, &ctrlflow, &defers, &errorsas, &ifaceassert, &lostcancel, &modernize, &nilfunc,
		&printf, &shift, &stringintconv, &structtag, &testinggoroutine, &timeformat, &unmarshal, &unreachable, &unusedresult, &waitgroup, &symbols,
	} {
		t.state = done
	}
}

//go:linkname appends golang.org/x/tools/go/analysis/passes/appends..inittask
var appends task

//go:linkname assign golang.org/x/tools/go/analysis/passes/assign..inittask
var assign task

//go:linkname atomic golang.org/x/tools/go/analysis/passes/atomic..inittask
var atomic task

//go:linkname bools golang.org/x/tools/go/analysis/passes/bools..inittask
var bools task

//go:linkname copylock golang.org/x/tools/go/analysis/passes/copylock..inittask
var copylock task

//go:linkname ctrlflow golang.org/x/tools/go/analysis/passes/ctrlflow..inittask
var ctrlflow task

//go:linkname defers golang.org/x/tools/go/analysis/passes/defers..inittask
var defers task

//go:linkname errorsas golang.org/x/tools/go/analysis/passes/errorsas..inittask
var errorsas task

//go:linkname ifaceassert golang.org/x/tools/go/analysis/passes/ifaceassert..inittask
var ifaceassert task

//go:linkname lostcancel golang.org/x/tools/go/analysis/passes/lostcancel..inittask
var lostcancel task

//go:linkname modernize golang.org/x/tools/go/analysis/passes/modernize..inittask
var modernize task

//go:linkname nilfunc golang.org/x/tools/go/analysis/passes/nilfunc..inittask
var nilfunc task

//go:linkname printf golang.org/x/tools/go/analysis/passes/printf..inittask
var printf task

//go:linkname shift golang.org/x/tools/go/analysis/passes/shift..inittask
var shift task

//go:linkname stringintconv golang.org/x/tools/go/analysis/passes/stringintconv..inittask
var stringintconv task

//go:linkname structtag golang.org/x/tools/go/analysis/passes/structtag..inittask
var structtag task

//go:linkname testinggoroutine golang.org/x/tools/go/analysis/passes/testinggoroutine..inittask
var testinggoroutine task

//go:linkname timeformat golang.org/x/tools/go/analysis/passes/timeformat..inittask
var timeformat task

//go:linkname unmarshal golang.org/x/tools/go/analysis/passes/unmarshal..inittask
var unmarshal task

//go:linkname unreachable golang.org/x/tools/go/analysis/passes/unreachable..inittask
var unreachable task

//go:linkname unusedresult golang.org/x/tools/go/analysis/passes/unusedresult..inittask
var unusedresult task

//go:linkname waitgroup golang.org/x/tools/go/analysis/passes/waitgroup..inittask
var waitgroup task

// symbols builds a table of the whole standard library, which only modernize reads.
//
//go:linkname symbols golang.org/x/tools/internal/stdlib..inittask
var symbols task
