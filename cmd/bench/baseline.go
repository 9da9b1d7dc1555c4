package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

const baselineProgram = `package main

import "fmt"

func main() {
	fmt.Println(HasTwoPair([]int{1, 1, 2, 2, 3}), HasTwoPair([]int{3, 3, 3, 4, 4}), HasTwoPair([]int{1, 2, 3, 4, 5}))
}

`

func (b *bench) timeBaseline(ctx context.Context, times *timings, count int) (err error) {
	for i := 0; i < count && err == nil; i++ {
		err = times.time(func() error { return b.baseline(ctx, freshSolution()) })
	}
	return err
}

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
