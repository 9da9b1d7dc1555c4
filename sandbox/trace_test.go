package sandbox_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/lang/trace"
	"github.com/fore-judge/fore/internal/testing/racetest"
	"github.com/fore-judge/fore/internal/testing/tracetest"
	"github.com/fore-judge/fore/sandbox"
)

// traced is a run of a program whose lines of interest end in a comment that names them.
type traced struct {
	*testing.T
	sandbox.Outcome
	code string
}

func traceOn(t *testing.T, engine sandbox.Engine, code string, batch sandbox.Batch) traced {
	t.Helper()
	return traced{t, runOnce(t, jailedSandbox(t, engine), engine, assembleTraced(t, engine, code), batch), code}
}

func (r traced) line(name string) int {
	before, _, found := strings.Cut(r.code+"\n", "// "+name+"\n")
	if !found {
		r.Fatalf("no line is called %s", name)
	}
	return strings.Count(before, "\n") + 1
}

func (r traced) state(index int) *tracetest.State {
	r.Helper()
	return tracetest.At(r.T, r.Recording.Types, r.Recording.Steps, index)
}

// at is the state at the last step on a line.
func (r traced) at(name string) *tracetest.State {
	r.Helper()
	for i, step := range slices.Backward(r.Recording.Steps) {
		if step.Line == r.line(name) {
			return r.state(i)
		}
	}
	r.Fatalf("no step is at %s; stop %+v", name, r.Stop)
	return nil
}

func (r traced) expect(what string, got, want any) {
	r.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		r.Errorf("%s = %v, want %v", what, got, want)
	}
}

func TestATraceFollowsCallsLoopsAndScopes(t *testing.T) {
	r := traceOn(t, sandbox.Interp, `func half(n int) (int, bool) {
	return n / 2, n%2 == 0
}
func main() {
	for i := 0; i < 2; i++ {
		if i, even := half(i + 4); even {
			fmt.Println(i) // inner
		}
	}
	done := true
	_ = done // after
}`, generousLimits)
	const round = "line 5, line 6, call 1, line 2, return 2, line 6, "
	r.expect("steps", tracetest.Events(r.Recording.Steps), "call 4, "+round+"line 7, "+round+"line 5, line 10, line 11, return 12")
	returned := r.state(5)
	r.expect("results", []string{returned.Format(returned.Results[0]), returned.Format(returned.Results[1])}, "[2 true]")
	r.expect("stack", fmt.Sprint(returned.Frames()[0].Function, returned.Frames()[0].Line, returned.Frames()[1].Function), "main6half")
	inner := r.at("inner")
	r.expect("i", inner.Text("i"), 2)
	r.expect("the loop's i is shadowed", inner.Frames()[0].Variables[0].Shadowed, true)
	r.expect("output before and after", inner.Printed+"|"+r.state(8).Printed, "|2\n")
	r.expect("variables after the loop", len(r.at("after").Frames()[0].Variables), 1)
}

const valuesProgram = `type Node struct {
	value int
	next  *Node
	grid  [3]int
}
type Loud int

func (Loud) String() string { panic("called") }
func (Loud) Error() string  { panic("called") }

var total = 7

func main() {
	a := make([]int, 2, 4)
	b := append(a, 5)
	c := append(a, 6)[1:]
	item := &a[1]
	ring := &Node{value: 1}
	ring.next = &Node{value: 2, next: ring}
	field, row := &ring.next.value, ring.grid[1:]
	ages := map[string][]int{"bo": b, "al": nil}
	var held, nothing any = Loud(3), nil
	var text strings.Builder
	text.WriteString("hi")
	queue := make(chan rune, 2)
	queue <- 'a'
	queue <- 'b'
	<-queue
	queue <- 'c'
	close(queue)
	count := 0
	bump := func() {
		count++ // closure
	}
	bump()
	long, err := make([]byte, 5000), errors.New("no")
	_ = []any{c, item, field, row, ages, held, nothing, long, err} // end
}`

func TestATraceHasValuesAsGoHasThem(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine sandbox.Engine) {
		r := traceOn(t, engine, valuesProgram, generousLimits)
		s := r.at("end")
		for name, want := range map[string]string{
			"a": "[0 0]", "b": "[0 0 6]", "c": "[0 6]", "ages": `map["al":nil "bo":[0 0 6]]`, "held": "3", "nothing": "nil",
			"text": `"hi"`, "queue": "[98 'b' 99 'c']", "count": "1", "total": "7", "err": `error "no"`,
		} {
			r.expect(name, s.Text(name), want)
		}
		array, c := s.Value("a").To.Object, s.Value("c")
		r.expect("c's window", []int{c.To.Object, c.Offset, c.Len, c.Cap}, []int{array, 1, 2, 3})
		r.expect("item", *s.Value("item").To, trace.Address{Object: array, Path: []int{1}})
		first := s.Value("ring").To.Object
		second := s.Objects[first].Items[1].To.Object
		r.expect("the cycle", s.Objects[second].Items[1].To.Object, first)
		r.expect("field", *s.Value("field").To, trace.Address{Object: second, Path: []int{0}})
		r.expect("row", fmt.Sprint(*s.Value("row").To, s.Value("row").Offset), fmt.Sprint(trace.Address{Object: first, Path: []int{2}}, 1))
		r.expect("types", []any{s.Types[s.Objects[first].Type], s.Types[s.Value("held").Type].Name}, "[{Node struct [value next grid]} Loud]")
		r.expect("queue is closed", s.Objects[s.Value("queue").To.Object].Closed, true)
		r.expect("items left out of long", s.Objects[s.Value("long").To.Object].More, 4900)
		r.expect("the closure's count", r.at("closure").Variable("count"), trace.Variable{Name: "count", Object: s.Variable("count").Object, Captured: true})
	})
}

const deadlockProgram = `type Account struct{ sync.Mutex }

func main() {
	var account Account
	var wg sync.WaitGroup
	jobs, never := make(chan int), make(chan bool)
	wg.Add(1)
	go func() {
		defer wg.Done()
		account.Lock()
		for range jobs { // range
		}
		select { // select
		case <-never:
		case never <- true:
		}
	}()
	for i := range ROUNDS {
		jobs <- i // send
	}
	close(jobs)
	go func() {
		account.Lock() // lock
	}()
	wg.Wait() // wait
}`

func TestADeadlockSaysWhoWaitsForWhat(t *testing.T) {
	racetest.SkipTracedGoroutines(t)
	for engine, rounds := range map[sandbox.Engine]string{sandbox.Interp: "2", sandbox.Native: "20000"} {
		t.Run(string(engine), func(t *testing.T) {
			r := traceOn(t, engine, strings.Replace(deadlockProgram, "ROUNDS", rounds, 1), generousLimits)
			s := r.state(r.Recording.Open)
			r.expect("the end", fmt.Sprint(s.Event, s.Goroutine, s.Line, r.Stop.Line), fmt.Sprint(trace.EventDeadlock, 1, r.line("wait"), r.line("wait")))
			main, worker, locker := s.Goroutines[1].Waiting, s.Goroutines[2].Waiting, s.Goroutines[3].Waiting
			if main == nil || worker == nil || locker == nil {
				t.Fatalf("not all wait: %+v", s.Goroutines)
			}
			r.expect("main", main.Kind+" "+main.Text+": "+s.Format(s.Objects[main.On.Object]), "wait wg: counter 1")
			r.expect("the worker", worker.Kind+" "+worker.Cases[0].Kind+" "+worker.Cases[1].Kind, "select receive send")
			r.expect("its channel", worker.Cases[0].On.Object, s.Value("never").To.Object)
			r.expect("the lock", fmt.Sprint(locker.Holder, *locker.On), fmt.Sprint(2, trace.Address{Object: s.Variable("account").Object, Path: []int{0}}))
			var received []string
			for _, step := range r.Recording.Steps {
				if op := step.Operation; step.Event == trace.EventSync && op.Kind == "receive" && op.Value != nil {
					received = append(received, op.Value.Text)
				}
			}
			r.expect("received", received[:2], "[0 1]")
		})
	}
}

func TestAPanicOpensAtItsStep(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine sandbox.Engine) {
		r := traceOn(t, engine, `func safely() (ok bool) {
	defer func() { ok = recover() != nil }()
	panic("caught") // caught
} // recovered
func sum(xs []int) (n int) {
	defer func() {
		fmt.Println("deferred") // deferred
	}()
	for i := 0; i <= len(xs); i++ {
		n += xs[i] // fault
	}
	return n
}
func main() {
	safely()
	sum(make([]int, 20000))
}`, generousLimits)
		r.expect("a recovered panic", r.at("caught").Event, trace.EventPanic)
		r.expect("its function's result", r.at("recovered").Results[0].Text, true)
		s := r.state(r.Recording.Open)
		r.expect("the step", fmt.Sprint(s.Event, s.Line, " ", s.Text("i")), fmt.Sprint(trace.EventPanic, r.line("fault"), " 20000"))
		r.expect("its message", s.Message, "panic: runtime error: index out of range [20000] with length 20000")
		r.expect("the output", r.state(-1).Printed, "deferred\n")
	})
}

func TestALongRunKeepsItsBeginningAndItsEnd(t *testing.T) {
	r := traceOn(t, sandbox.Interp, `func depth(n int) int {
	if n == 0 {
		return 0 // bottom
	}
	return depth(n-1) + 1
}
func main() {
	sum := depth(100)
	seen := map[int]int{}
	for i := range 30000 {
		sum += i
		seen[i%90] = i
	}
	fmt.Println(sum) // end
}`, generousLimits)
	steps := r.Recording.Steps
	r.expect("sum", r.at("end").Text("sum"), 100+30000*29999/2)
	r.expect("all steps, kept or not", int64(len(steps))+r.Recording.Skipped, 1+1+101*4+2+30000*3+2)
	calls := 0
	for _, frame := range r.at("bottom").Frames() {
		calls += 1 + frame.Omitted
	}
	r.expect("calls at the bottom, shown or not", calls, 102)
	r.withinLimits()
}

func (r traced) withinLimits() {
	r.Helper()
	text, _ := json.Marshal(r.Recording)
	if len(r.Recording.Steps) > trace.MaxSteps || len(text) > trace.MaxBytes*5/4 {
		r.Errorf("%d steps take %d bytes", len(r.Recording.Steps), len(text))
	}
}

func TestAnEndlessLoopIsTracedUntilItIsStopped(t *testing.T) {
	r := traceOn(t, sandbox.Native, `func main() {
	grid := make([][]string, 50)
	for i := 0; ; i++ {
		grid[i%50] = slices.Repeat([]string{strconv.Itoa(i)}, 50)
		slices.Reverse(grid)
	}
}`, sandbox.Batch{Limits: sandbox.Limits{CPU: 200 * time.Millisecond, Wall: time.Minute}})
	last := r.state(-1)
	r.expect("the end", fmt.Sprint(last.Event, r.Stop.Reason, r.Recording.Open), fmt.Sprint(trace.EventStopped, sandbox.TimeLimit, len(r.Recording.Steps)-1))
	r.expect("there is a gap", r.Recording.Skipped > 0, true)
	r.withinLimits()
}

// The writer spends its time growing the map, where it can lose the processor.
func TestWatchingAMapThatAnotherGoroutineWritesIsNoRace(t *testing.T) {
	r := traceOn(t, sandbox.Native, `func main() {
	m, done := map[string]int{}, make(chan bool)
	keys := map[string]int{}
	for i := range 500 {
		keys[strings.Repeat("k", 20000)+strconv.Itoa(i)] = i
	}
	go func() {
		for range 60 {
			m = map[string]int{}
			maps.Copy(m, keys)
		}
		close(done)
	}()
	for {
		select {
		case <-done:
			fmt.Println(len(m))
			return
		default:
			time.Sleep(time.Millisecond)
		}
	}
}`, generousLimits)
	r.expect("the outcome", fmt.Sprint(r.Stop, " ", r.Stdout), "<nil> 500\n")
}
