package sandbox_test

import (
	"io"
	"os"
	"strings"
	"testing"

	"github.com/fore-judge/fore/sandbox"
)

// countedSum calls main again for each number, and has a field of that name.
const countedSum = `package main

import "fmt"

var sum struct{ main int }

//line snippet.go:1
func main() {
	var n int
	if _, err := fmt.Scan(&n); err != nil {
		fmt.Printf("%+v", sum)
		return
	}
	sum.main += n
	main()
}`

func TestAProgramReadsItsInputAndCountsItsSteps(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine sandbox.Engine) {
		box := jailedSandbox(t, engine)
		program, err := sandbox.Build(sandbox.Source{Files: []string{countedSum}, CountSteps: true, Interpret: engine == sandbox.Interp})
		if err != nil {
			t.Fatal(err)
		}
		for _, test := range []struct {
			stdin io.Reader
			want  string
			steps uint64
		}{{nil, "{main:0}", 1}, {strings.NewReader("1 2\n3"), "{main:6}", 4}} {
			got := runOnce(t, box, engine, program, sandbox.Batch{Stdin: test.stdin})
			if got.Stop != nil || got.Stdout != test.want || got.Steps != test.steps {
				t.Errorf("got %+v, want %s in %d steps", got, test.want, test.steps)
			}
		}
	})
}

func TestInputThatIsNeverReadHoldsNothingUp(t *testing.T) {
	silent, open, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	defer open.Close()
	box := jailedSandbox(t, sandbox.Interp)
	program := assemble(t, sandbox.Interp, `func main() { fmt.Print("done") }`, nil)
	for _, stdin := range []io.Reader{silent, strings.NewReader(strings.Repeat("x", 1<<20))} {
		if got := runOnce(t, box, sandbox.Interp, program, sandbox.Batch{Stdin: stdin}); got.Stop != nil || got.Stdout != "done" {
			t.Errorf("got %+v", got)
		}
	}
}
