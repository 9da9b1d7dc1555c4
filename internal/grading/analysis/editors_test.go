package analysis

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/lang/assist"
)

var ordinaryQuestion = assist.Question{Code: "var _ = strings.HasP", Offset: len("var _ = strings.HasP")}

// stallingQuestion has two types that take for ever to compare.
func stallingQuestion() assist.Question {
	var code strings.Builder
	code.WriteString("type T0 = struct{ a int }; type U0 = struct{ a int }\n")
	for i := range 60 {
		fmt.Fprintf(&code, "type T%[1]d = struct{ a, b *T%[2]d }; type U%[1]d = struct{ a, b *U%[2]d }\n", i+1, i)
	}
	code.WriteString("func main() { var t *T60; var u *U60 = t; u.")
	return assist.Question{Code: code.String(), Offset: code.Len()}
}

func wantAnswered(t *testing.T, pool *Pool, asker Asker) {
	t.Helper()
	answer, err := pool.Assist(t.Context(), asker, ordinaryQuestion)
	if items := answer.Completions.Items; err != nil || len(items) != 1 || items[0].Label != "HasPrefix" {
		t.Errorf("%v got %+v, %v", asker, answer, err)
	}
}

func awaitTurns(e *editors, count int) {
	for {
		e.mu.Lock()
		begun, freed := len(e.turns), e.freed
		e.mu.Unlock()
		if begun == count {
			return
		}
		select {
		case <-freed:
		case <-time.After(time.Millisecond):
		}
	}
}

func TestAStallingQuestionIsRefused(t *testing.T) {
	pool := New()
	defer pool.Close()
	if answer, err := pool.Assist(t.Context(), Asker{Client: "a"}, stallingQuestion()); err != nil || !strings.Contains(answer.Refusal, "too complex") {
		t.Errorf("got %+v, %v", answer, err)
	}
	wantAnswered(t, pool, Asker{Client: "a"})
}

func TestAStallingQuestionHoldsUpNobodyElse(t *testing.T) {
	pool := New()
	defer pool.Close()
	// With no bounds it ends only when it is abandoned, so whatever waited for it would never end.
	pool.editors.pool.terms.budget.CPU, pool.editors.pool.terms.budget.Wall = 0, 0
	staller := Asker{"classroom", "one browser"}
	ctx, abandon := context.WithCancel(t.Context())
	ended := make(chan error)
	const flood = 3 * minEditorWorkers
	for range flood {
		go func() {
			_, err := pool.Assist(ctx, staller, stallingQuestion())
			ended <- err
		}()
	}
	awaitTurns(pool.editors, 1)

	wantAnswered(t, pool, Asker{"classroom", "another browser"})
	wantAnswered(t, pool, Asker{Client: "someone else"})
	if score, _, err := pool.ScoreFor(t.Context(), Asker{Client: "someone else"}, "1+2"); score.Golf != 3 || err != nil {
		t.Errorf("a score gave %+v, %v", score, err)
	}
	if len(pool.busy) > 0 || len(pool.idle) > 0 {
		t.Error("a question went to the workers that verdicts need")
	}
	if prepared, err := pool.Prepare(t.Context(), Request{Code: "func main() {}"}); err != nil || len(prepared.Diagnostics) > 0 {
		t.Errorf("a program gave %+v, %v", prepared.Diagnostics, err)
	}

	abandon()
	for range flood {
		if err := <-ended; !errors.Is(err, context.Canceled) && !errors.Is(err, ErrBusy) {
			t.Errorf("an abandoned question gave %v", err)
		}
	}
	wantAnswered(t, pool, staller)
}

// hold begins a turn that lasts until it is stopped, and gives its error.
func hold(t *testing.T, e *editors, asker Asker, turns int) <-chan error {
	ended := make(chan error, 1)
	go func() {
		ended <- e.inTurn(t.Context(), asker, func(ctx context.Context) error { <-ctx.Done(); return ctx.Err() })
	}()
	awaitTurns(e, turns)
	return ended
}

func TestTheOldestQuestionGivesWay(t *testing.T) {
	for name, c := range map[string]struct {
		holders  []Asker
		newcomer Asker
		stopped  int
	}{
		"when all workers are taken":  {[]Asker{{"a", ""}, {"b", ""}, {"c", ""}, {"d", ""}}, Asker{"e", ""}, 0},
		"when a client has its share": {[]Asker{{"a", ""}, {"b", "1"}, {"b", "2"}}, Asker{"b", "3"}, 1},
		"and otherwise none does":     {[]Asker{{"a", ""}, {"b", "1"}, {"b", "2"}}, Asker{"c", ""}, -1},
	} {
		t.Run(name, func(t *testing.T) {
			e := newEditors(4)
			e.tenure = 0
			var held []<-chan error
			for i, asker := range c.holders {
				held = append(held, hold(t, e, asker, i+1))
			}
			if err := e.inTurn(t.Context(), c.newcomer, func(context.Context) error { return nil }); err != nil {
				t.Fatal(err)
			}
			for i, ended := range held {
				if i == c.stopped && !errors.Is(<-ended, ErrBusy) || i != c.stopped && len(ended) > 0 {
					t.Errorf("turn %d ended wrongly", i)
				}
			}
		})
	}
}

func TestAnAskerWaitsForTheirOwnQuestion(t *testing.T) {
	e := newEditors(4)
	e.tenure = 0
	first := hold(t, e, Asker{Client: "a"}, 1)
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if err := e.inTurn(ctx, Asker{Client: "a"}, func(context.Context) error { return nil }); !errors.Is(err, context.DeadlineExceeded) || len(first) > 0 {
		t.Errorf("got %v; the first has ended: %v", err, len(first) > 0)
	}
}
