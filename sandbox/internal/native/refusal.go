package native

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/base/subprocess"
)

// Refusal is the toolchain's rejection of a program.
type Refusal struct {
	// Exceeded names the resource that the build ran out of, if it did.
	Exceeded string
	// Output is what the tool printed.
	Output string
}

func (r *Refusal) Error() string {
	if r.Exceeded != "" {
		return "compiling this code takes too much " + r.Exceeded
	}
	return r.Output
}

func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// These are tied to the start or end of a line, since a message may quote the code.
var (
	codeError = pattern(`\A\S+\.go:\d+(:\d+)?: `)
	hostError = pattern(`(?m)^\S+ could not import |: (no space left on device|disk quota exceeded|input/output error|read-only file system|` +
		`permission denied|operation not permitted|too many open files( in system)?|no such file or directory|cannot allocate memory)$`)
	fileTooLarge = pattern(`(?m): file too large$`)
	tooMuchData  = pattern(`too much data|symbol too large`)
	allocation   = pattern(`(?m)^runtime: out of memory: cannot allocate (\d+)-byte block \((\d+) in use\)`)
)

// classifyFailure tells a program that cannot be built from a host that cannot build.
// It blames the code only for passing a limit of the judge's own, or for an error with a place in it.
func classifyFailure(tool string, exit, killed error, output string) error {
	switch {
	case errors.Is(killed, subprocess.ErrMemory) || memoryWanted(output) > maxToolMemory:
		return &Refusal{Exceeded: "memory"}
	case errors.Is(killed, subprocess.ErrCPU):
		return &Refusal{Exceeded: "time"}
	case killed != nil:
		// A tool waits for nothing but the disk.
		exit = killed
	case fileTooLarge().MatchString(output):
		if fileSizeLimit().Max >= maxFileSize {
			return &Refusal{Exceeded: "space"}
		}
	case hostError().MatchString(output):
	case tooMuchData().MatchString(output):
		return &Refusal{Exceeded: "space"}
	case codeError().MatchString(output):
		return &Refusal{Output: output}
	}
	return fmt.Errorf("%s: %w: %s", filepath.Base(tool), exit, plaintext.Shorten(strings.TrimSpace(output), maxComplaint))
}

// memoryWanted is how much a tool would have held, had it not been refused. It is 0 if none was.
func memoryWanted(output string) (total float64) {
	if match := allocation().FindStringSubmatch(output); match != nil {
		for _, number := range match[1:] {
			size, _ := strconv.ParseFloat(number, 64)
			total += size
		}
	}
	return total
}
