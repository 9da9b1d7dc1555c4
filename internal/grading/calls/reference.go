package calls

import (
	"context"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"time"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/reference"
	"github.com/fore-judge/fore/sandbox"
)

// answerer is a problem's reference.
type answerer interface {
	answers(c Case) bool
	run(ctx context.Context, calls []sandbox.Call, effort kind.Effort) (outcome, error)
	// runWithin runs compiled code, and says how long that took. A native reference knows no limits.
	runWithin(ctx context.Context, calls []sandbox.Call, limits sandbox.Limits) (sandbox.Outcome, error)
	close()
}

// inlineReference is a solution in the problem file. It has the solver's entries.
type inlineReference struct{ *program }

func (inlineReference) answers(Case) bool { return true }

// nativeReference is a function of package reference, called in this process.
type nativeReference struct {
	function  reflect.Value
	takesRand bool
}

func lookUpNative(name string, target value.Signature) (nativeReference, error) {
	function, found := reference.Lookup(name)
	if !found {
		return nativeReference{}, fmt.Errorf("reference/ has no function %s", name)
	}
	ins, outs := slices.Collect(function.Type().Ins()), slices.Collect(function.Type().Outs())
	takesRand := len(ins) > 0 && ins[0] == reflect.TypeFor[*rand.Rand]()
	if takesRand {
		ins = ins[1:]
	}
	fits := func(t reflect.Type, field value.Field) bool { return holds(t, field.Type) }
	if !slices.EqualFunc(ins, target.Params, fits) || !slices.EqualFunc(outs, target.Results, fits) {
		return nativeReference{}, fmt.Errorf("%s is a %s, but the problem's function takes %s and gives %s",
			name, function.Type(), typeNames(target.Params), typeNames(target.Results))
	}
	return nativeReference{function, takesRand}, nil
}

func (nativeReference) answers(c Case) bool { return c.Expr == "" }

func (nativeReference) close() {}

// run gives up on a function that an author's arguments keep busy. Its goroutine
// cannot be killed, which is why only the operator's problems may name one.
func (n nativeReference) run(ctx context.Context, calls []sandbox.Call, _ kind.Effort) (outcome, error) {
	limited, cancel := context.WithTimeout(ctx, 3*authorCPU)
	defer cancel()
	finished := make(chan sandbox.CallResult, len(calls))
	crashed := make(chan *sandbox.Stop, 1)
	go func() {
		defer close(finished)
		defer func() {
			if cause := recover(); cause != nil {
				crashed <- &sandbox.Stop{Reason: sandbox.Crashed, Message: fmt.Sprint("panic: ", cause)}
			}
			close(crashed)
		}()
		for i := 0; i < len(calls) && limited.Err() == nil; i++ {
			finished <- n.call(calls[i])
		}
	}()
	var ran outcome
	for len(ran.Calls) < len(calls) && ran.Stop == nil {
		select {
		case result, ok := <-finished:
			if ok {
				ran.Calls = append(ran.Calls, result)
			} else if ran.Stop = <-crashed; ran.Stop == nil {
				ran.Stop = overdue()
			}
		case <-limited.Done():
			ran.Stop = overdue()
		}
	}
	return ran, ctx.Err()
}

func (n nativeReference) runWithin(ctx context.Context, calls []sandbox.Call, _ sandbox.Limits) (sandbox.Outcome, error) {
	started := time.Now()
	ran, err := n.run(ctx, calls, kind.Thorough)
	ran.Elapsed = time.Since(started)
	return ran.Outcome, err
}

func overdue() *sandbox.Stop {
	return &sandbox.Stop{Reason: sandbox.TimeLimit, Message: "it takes too long"}
}

func (n nativeReference) call(call sandbox.Call) (result sandbox.CallResult) {
	var leading []reflect.Value
	if n.takesRand {
		leading = append(leading, reflect.ValueOf(rand.New(rand.NewPCG(call.Seed, 0))))
	}
	for range max(1, call.Repeat) {
		args := slices.Clone(leading)
		for _, arg := range call.Args {
			args = append(args, toGo(arg, n.function.Type().In(len(args))))
		}
		var sample []value.Value
		for _, out := range n.function.Call(args) {
			plain, _ := value.FromGo(out) // The references give only small, flat values.
			sample = append(sample, plain)
		}
		result.Samples = append(result.Samples, sample)
	}
	return result
}
