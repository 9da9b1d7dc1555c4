package host

import (
	"context"
	"errors"
	"reflect"
	"testing"
	"time"
	"unsafe"
)

// declined is what the runtime under test panics with, since declining must not return.
type declined string

func newRuntime() *Runtime {
	return New(func(_ int, construct string) { panic(declined(construct)) })
}

func TestAFaultOfTheInterpreterCannotBeRecovered(t *testing.T) {
	r, frame, ran := newRuntime(), NewFrame(), false
	defer func() {
		if got := recover(); got != declined(interpreterFault) || ran {
			t.Errorf("got %v, and the deferred call ran: %v", got, ran)
		}
	}()
	Defer(frame, func() { ran = true }, true)
	r.Protect(frame, func() { reflect.Value{}.Int() })
}

func TestOnlyTheDeferredCallCanTakeAPanic(t *testing.T) {
	r, frame := newRuntime(), NewFrame()
	var own, nested, foreign any
	Defer(frame, func() {
		other := make(chan any)
		go func() { other <- r.Recover(r.TakePanic()) }()
		foreign = <-other
		handle := r.TakePanic()
		nested, own = r.Recover(r.TakePanic()), r.Recover(handle)
	}, true)
	r.Protect(frame, func() { r.Panic("boom", 1) })
	if own != "boom" || nested != nil || foreign != nil {
		t.Errorf("the deferred call got %v, a nested one %v, and another goroutine %v", own, nested, foreign)
	}
}

func TestPanicsAreDescribedInTheRuntimesWords(t *testing.T) {
	type code int
	type label string
	cause := errors.New("two\nlines")
	for want, p := range map[string]*userPanic{
		"panic: 2.5\n":                                  {value: 2.5},
		"panic: host.code(4)\n":                         {value: code(4)},
		"panic: host.label(\"x\")\n":                    {value: label("x")},
		"panic: 1s\n":                                   {value: time.Second},
		"panic: a [recovered]\n\tpanic: b\n":            {value: "b", aborted: &userPanic{value: "a", recovered: true}},
		"panic: two\n\tlines [recovered, repanicked]\n": {value: cause, aborted: &userPanic{value: cause, recovered: true}},
	} {
		if got := newRuntime().describeChain(p); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestADeadlockNeedsEveryGoroutineToWaitForAnother(t *testing.T) {
	const watcher = "goroutine 9 [running]:\nwatch()"
	for others, want := range map[string]bool{
		"": false,
		"\n\ngoroutine 1 [select (no cases), locked to thread]:\n\ngoroutine 2 [sync.WaitGroup.Wait]:": true,
		"\n\ngoroutine 1 [chan send (nil chan)]:\n\ngoroutine 2 [coroutine]:":                          true,
		"\n\ngoroutine 1 [chan receive]:\n\ngoroutine 2 [sleep]:":                                      false,
		"\n\ngoroutine 1 [syscall]:":        false,
		"\n\ngoroutine 1 [GC assist wait]:": false,
	} {
		if got := allBlocked(watcher + others); got != want {
			t.Errorf("%q: got %v, want %v", others, got, want)
		}
	}
}

func TestATimerIsPendingOnlyWhileItCouldWakeSomebody(t *testing.T) {
	var watch timers
	expect := func(want bool, when string) {
		t.Helper()
		if got := watch.pending(); got != want {
			t.Errorf("%s: pending is %v", when, got)
		}
	}
	channel := reflect.ValueOf(time.After(time.Hour))
	watch.set(channel, time.Hour)
	expect(false, "with nobody listening")
	done := watch.listen(channel)
	expect(true, "with a listener")
	done()

	ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
	watch.set(reflect.ValueOf(ctx), forever)
	expect(true, "with a live context")
	cancel()
	expect(false, "after cancelling")

	timer := reflect.ValueOf(time.AfterFunc(time.Hour, func() {}))
	watch.set(timer, time.Hour)
	expect(true, "with a function to call")
	watch.set(timer, -time.Second)
	expect(false, "after its time")
}

func TestEveryTrampolineKnowsItsOwnNumber(t *testing.T) {
	t.Cleanup(func() { trampolines.targets = nil })
	for number, s := range slots {
		if _, ok := newTrampoline(reflect.TypeFor[func() int](), answer(number)); !ok {
			t.Fatalf("only %d trampolines were handed out", number)
		}
		if got := s.(interface{ LikeLen() int }).LikeLen(); got != number {
			t.Errorf("slot %d reached the target of slot %d", number, got)
		}
	}
	if _, ok := newTrampoline(reflect.TypeFor[func() int](), answer(0)); ok {
		t.Error("a trampoline was handed out after the last one")
	}
}

func answer(n int) target {
	return func(unsafe.Pointer, []reflect.Value) []reflect.Value { return []reflect.Value{reflect.ValueOf(n)} }
}
