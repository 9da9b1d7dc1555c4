package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
)

// freshSolution returns a correct has-two-pair that no cache has seen.
func freshSolution() string {
	return fmt.Sprintf(`func HasTwoPair(dice []int) bool {
	counts := map[int]int{}
	for _, die := range dice {
		counts[die+%d]++
	}
	pairs := 0
	for _, count := range counts {
		if count == 2 {
			pairs++
		}
	}
	return pairs == 2
}
`, rand.Int64N(1<<50))
}

const baselineProgram = `package main

import "fmt"

func main() {
	fmt.Println(HasTwoPair([]int{1, 1, 2, 2, 3}), HasTwoPair([]int{3, 3, 3, 4, 4}), HasTwoPair([]int{1, 2, 3, 4, 5}))
}

`

// baseline builds and runs a solution. It has no jail, HTTP or database to pay for.
func (b *bench) baseline(ctx context.Context, solution string) error {
	folder, err := os.MkdirTemp(b.folder, "baseline-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	source, binary := filepath.Join(folder, "main.go"), filepath.Join(folder, "main")
	if err := os.WriteFile(source, []byte(baselineProgram+solution), 0o600); err != nil {
		return err
	}
	build := exec.CommandContext(ctx, "go", "build", "-o", binary, source)
	build.Dir = folder
	if _, err := output(build); err != nil {
		return err
	}
	printed, err := output(exec.CommandContext(ctx, binary))
	if err == nil && printed != "true false false" {
		err = fmt.Errorf("the baseline printed %q", printed)
	}
	return err
}
