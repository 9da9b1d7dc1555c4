package analysis_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/grading/analysis"
)

func newPool(t *testing.T) *analysis.Pool {
	pool := analysis.New()
	t.Cleanup(pool.Close)
	return pool
}

// doubling repeats a declaration in which each step mentions the last twice.
func doubling(first, step string, steps int) string {
	var code strings.Builder
	code.WriteString(first + "\n")
	for i := range steps {
		fmt.Fprintf(&code, step+"\n", i+1, i)
	}
	return code.String()
}

var explodingType = doubling("type T0 = struct{ a int }; type U0 = struct{ a int }",
	"type T%[1]d = struct{ a, b T%[2]d }; type U%[1]d = struct{ a, b U%[2]d }", 60) + "func main() { var t *T60; var u *U60 = t; _ = u }"

func wantWorking(t *testing.T, pool *analysis.Pool) {
	t.Helper()
	prepared, err := pool.Prepare(t.Context(), analysis.Request{Code: "func main() {}"})
	if err != nil || len(prepared.Diagnostics) > 0 || len(prepared.Program.Files) == 0 || prepared.Score.Golf != 6 {
		t.Errorf("an ordinary program gave %+v, %v", prepared, err)
	}
}

func TestSourceBuiltToStallIsRejected(t *testing.T) {
	for name, code := range map[string]string{
		"exploding type":     explodingType,
		"exploding constant": doubling(`const s0 = "0123456789"`, "const s%[1]d = s%[2]d + s%[2]d", 27) + "func main() { _ = map[string]int{s27: 1} }",
		"deep brackets":      "func main() { _ = " + strings.Repeat("(", 30_000) + "1" + strings.Repeat(")", 30_000) + " }",
		"too long":           "func main() {}" + strings.Repeat("\n", 10<<20),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			pool := newPool(t)
			prepared, err := pool.Prepare(t.Context(), analysis.Request{Code: code, Interpret: true})
			if err != nil || len(prepared.Diagnostics) == 0 {
				t.Errorf("got %+v, %v", prepared.Diagnostics, err)
			}
			wantWorking(t, pool)
		})
	}
}

func TestAnAbandonedTaskIsKilled(t *testing.T) {
	pool := newPool(t)
	wantWorking(t, pool)
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, err := pool.Prepare(ctx, analysis.Request{Code: explodingType}); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
	wantWorking(t, pool)
}

func TestScoreAndFormat(t *testing.T) {
	pool := newPool(t)
	if score, diagnostics, err := pool.Score(t.Context(), "1+2"); score.Golf != 3 || diagnostics != nil || err != nil {
		t.Errorf("got %+v, %+v, %v", score, diagnostics, err)
	}
	for code, want := range map[string]string{"func f( ){x:=1}\r\n": "func f() { x := 1 }\n", "f( 1,2 )": "f(1, 2)"} {
		if got, diagnostics, err := pool.Format(t.Context(), code); got != want || diagnostics != nil || err != nil {
			t.Errorf("%q gave %q, %+v, %v", code, got, diagnostics, err)
		}
	}
	if _, diagnostics, _ := pool.Format(t.Context(), "\nfunc f( {"); len(diagnostics) != 1 || diagnostics[0].Line != 2 {
		t.Errorf("got %+v", diagnostics)
	}
}
