package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

const (
	testedSlug    = "two-pair-tested"
	testedProblem = "title: Two pair\nkind: go-tests\ndifficulty: easy\nstatement: Write HasTwoPair.\ntests: dice_test.go\n"
	// testedTests is a test file of the usual shape: a table, subtests and a benchmark.
	testedTests = `package dice

import (
	"slices"
	"testing"
)

var cases = []struct {
	name string
	dice []int
	want bool
}{
	{"two pairs", []int{1, 1, 2, 2, 3}, true},
	{"two pairs apart", []int{6, 4, 1, 4, 6}, true},
	{"pairs last", []int{2, 5, 5, 3, 3}, true},
	{"full house", []int{3, 3, 3, 4, 4}, false},
	{"four of a kind", []int{2, 2, 2, 2, 5}, false},
	{"five of a kind", []int{6, 6, 6, 6, 6}, false},
	{"three of a kind", []int{1, 1, 1, 2, 3}, false},
	{"one pair", []int{1, 1, 2, 3, 4}, false},
	{"straight", []int{1, 2, 3, 4, 5}, false},
	{"no dice", nil, false},
}

func TestHasTwoPair(t *testing.T) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			dice := slices.Clone(c.dice)
			if got := HasTwoPair(dice); got != c.want {
				t.Errorf("HasTwoPair(%v) = %t, want %t", c.dice, got, c.want)
			}
			if !slices.Equal(dice, c.dice) {
				t.Errorf("the dice became %v", dice)
			}
		})
	}
}

func BenchmarkHasTwoPair(b *testing.B) {
	for b.Loop() {
		HasTwoPair(cases[0].dice)
	}
}
`
)

// goTests compares a Run of a problem that Go tests grade with go test on the same files.
func (b *bench) goTests(ctx context.Context) error {
	problems := filepath.Join(b.folder, "tested")
	module := filepath.Join(problems, testedSlug)
	if err := os.MkdirAll(module, 0o700); err != nil {
		return err
	}
	for name, text := range map[string]string{testedSlug + ".yaml": testedProblem, "dice_test.go": testedTests, "go.mod": "module dice\ngo 1.26\n"} {
		if err := os.WriteFile(filepath.Join(module, name), []byte(text), 0o600); err != nil {
			return err
		}
	}
	s, err := b.startFresh(ctx, "tests", "--problems", problems)
	if err != nil {
		return err
	}
	defer s.stop()
	var baseline, run timings
	// One round more, which warms every cache and is dropped.
	for range b.rounds + 1 {
		solution := "package dice\n\n" + freshSolution()
		if err := os.WriteFile(filepath.Join(module, "dice.go"), []byte(solution), 0o600); err != nil {
			return err
		}
		test := exec.CommandContext(ctx, "go", "test")
		test.Dir = module
		if err := baseline.time(func() error { _, err := output(test); return err }); err != nil {
			return err
		}
		if err := run.time(func() error { return s.judgeOn(ctx, testedSlug, "run", solution) }); err != nil {
			return err
		}
		time.Sleep(afterRun)
	}
	b.compare("Run of a problem with Go tests, against `go test`", run[1:].median(), baseline[1:].median(), 15)
	return nil
}
