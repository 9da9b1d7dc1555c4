package sandbox_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/lang/trace"
	"github.com/fore-judge/fore/internal/testing/racetest"
	"github.com/fore-judge/fore/internal/testing/randomgo"
	"github.com/fore-judge/fore/internal/testing/tracetest"
	"github.com/fore-judge/fore/sandbox"
)

// A generated main ends by printing its variables. Odd seeds are traced by the interpreter, and even ones by the compiler.
func TestTheLastStepOfAGeneratedProgramHasWhatTheCompilerPrints(t *testing.T) {
	racetest.SkipTracedGoroutines(t)
	box := jailedSandbox(t, sandbox.Native)
	batch := sandbox.Batch{Limits: sandbox.Limits{CPU: 20 * time.Second, Wall: time.Minute, Output: 16 << 20}}
	compared, programs := 0, max(*programCount*3/10, 1)
	for seed := *firstSeed; seed < *firstSeed+programs; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			code, engine := randomgo.Program(seed), []sandbox.Engine{sandbox.Native, sandbox.Interp}[seed%2]
			want := runOnce(t, box, sandbox.Native, assemble(t, sandbox.Native, code, nil), batch)
			program := assembleTraced(t, engine, code)
			program.Traced.Probe = nil // These programs see no capacity, and are so long that asking about theirs takes seconds.
			got := runOnce(t, box, engine, program, batch)
			if got.Stop != nil && got.Stop.Reason == sandbox.Declined {
				got = runOnce(t, box, sandbox.Native, program, batch)
			}
			if got.Stop != nil || got.Stdout != want.Stdout {
				t.Fatalf("stop %+v; %s", got.Stop, firstDifference(got.Stdout, want.Stdout))
			}
			last := tracetest.At(t, got.Recording.Types, got.Recording.Steps, -1)
			for _, v := range last.Frames()[0].Variables {
				if !strings.Contains(code, fmt.Sprintf("show(%q, %[1]s)\n", v.Name)) || v.Object == 0 {
					continue
				}
				line := fmt.Sprintf("%s [%s]\n", v.Name, printed(last, last.Objects[v.Object], true))
				if compared++; !strings.Contains(want.Stdout, line) {
					_, rest, _ := strings.Cut(want.Stdout[max(strings.LastIndex(want.Stdout, v.Name+" ["), 0):], " ")
					t.Errorf("the trace has %q, and the compiler printed %.200q", line, rest)
				}
			}
		})
	}
	t.Logf("%d variables were compared", compared)
	if compared < int(programs) {
		t.Error("that is too few")
	}
}

// printed writes a traced value as fmt would, which calls the prelude's methods unless a field's name hides them.
func printed(s *tracetest.State, v trace.Value, methods bool) string {
	t := s.Types[v.Type]
	list := func(values []trace.Value) string {
		texts := make([]string, len(values))
		for i, value := range values {
			texts[i] = printed(s, value, methods && (t.Fields == nil || t.Fields[i][0] < 'a'))
		}
		return strings.Join(texts, " ")
	}
	var target trace.Value
	if v.To != nil {
		target, _ = s.Follow(*v.To)
	}
	unquoted, notString := strconv.Unquote(strings.TrimPrefix(v.Text, "error "))
	switch {
	case methods && t.Name == "Num":
		return "#" + v.Text
	case methods && t.Name == "Failure":
		return "failure " + v.Items[0].Text
	case methods && t.Name == "Wrapped" && v.Items[0].Text == "nil":
		return "wrapped: %!w(<nil>)"
	case methods && t.Name == "Wrapped":
		return "wrapped: " + printed(s, v.Items[0], true)
	case notString == nil:
		return unquoted
	case t.Kind == trace.KindSlice:
		return "[" + list(target.Items[v.Offset:v.Offset+v.Len]) + "]"
	case t.Kind == trace.KindMap:
		entries := make([]string, len(target.Keys))
		for i, key := range target.Keys {
			entries[i] = printed(s, key, methods) + ":" + printed(s, target.Items[i], methods)
		}
		return "map[" + strings.Join(entries, " ") + "]"
	case v.Text == "nil":
		return "<nil>"
	case t.Kind == trace.KindArray:
		return "[" + list(v.Items) + "]"
	case t.Kind == trace.KindStruct:
		return "{" + list(v.Items) + "}"
	}
	number, _, _ := strings.Cut(v.Text, " '")
	return number
}
