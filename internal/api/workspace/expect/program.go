package expect

import (
	"context"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/grading/compare"
)

const (
	// asProgram, in the environment, has the test binary be the solver's program.
	asProgram = "FORE_AS_PROGRAM"
	// patience is far above a problem's time limit, which only the judge applies.
	patience  = 20 * time.Second
	maxOutput = 16 << 20
	maxShown  = 2000
)

// TextRules say when a program's output counts as the wanted one.
type TextRules compare.TextRules

// Main is the TestMain of a program.
func Main(m *testing.M, main func()) {
	if os.Getenv(asProgram) != "" {
		main()
	} else {
		m.Run()
	}
}

// File returns one of the test's files, by its name in testdata.
func (c *Case) File(name string) string {
	c.t.Helper()
	file, err := os.OpenInRoot("testdata", name)
	if err != nil {
		c.t.Fatal(err)
	}
	defer file.Close()
	data, err := io.ReadAll(file)
	if err != nil {
		c.t.Fatal(err)
	}
	return string(data)
}

// Output runs the program in a fresh process, and returns what it prints. It fails the case if the program fails.
func (c *Case) Output(input string) string {
	c.t.Helper()
	self, err := os.Executable()
	if err != nil {
		c.t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(c.t.Context(), patience)
	defer cancel()
	stdout, stderr := bounded{full: cancel}, bounded{full: cancel}
	command := exec.CommandContext(ctx, self)
	command.Env = append(os.Environ(), asProgram+"=1")
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), &stdout, &stderr
	if err = command.Run(); stderr.text.Len() > 0 {
		c.t.Logf("standard error:\n%s", plaintext.Shorten(stderr.text.String(), maxShown))
	}
	if ctx.Err() != nil {
		c.t.Fatalf("%s\nThe program ran for more than %v, or printed more than %d MiB.", c.call, patience, maxOutput>>20)
	} else if err != nil {
		c.t.Fatalf("%s\nThe program ended with %v.", c.call, err)
	}
	return stdout.text.String()
}

// Match reports whether an output is the wanted one.
func (r TextRules) Match(got, want string) bool {
	return compare.Text(got, want, compare.TextRules(r)) == nil
}

// EqualText fails the case unless an output is the wanted one.
func (c *Case) EqualText(rules TextRules, got, want string) {
	c.t.Helper()
	if difference := compare.Text(got, want, compare.TextRules(rules)); difference != nil {
		c.t.Fatalf("%s\n%s\ngot:\n%s\nwant:\n%s", c.call, difference.Message, block(got), block(want))
	}
}

// LeftOut skips a case that was too large to send.
func (c *Case) LeftOut() {
	c.t.Helper()
	c.t.Skipf("%s\nThis test is too large to download: use judge submit.", c.call)
}

func block(text string) string { return strings.TrimSuffix(plaintext.Shorten(text, maxShown), "\n") }

// bounded collects output, and calls full if there is too much.
type bounded struct {
	text strings.Builder
	full func()
}

func (b *bounded) Write(p []byte) (int, error) {
	if b.text.Len()+len(p) > maxOutput {
		b.full()
		return len(p), nil
	}
	return b.text.Write(p)
}
