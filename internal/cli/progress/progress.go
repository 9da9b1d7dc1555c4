// Package progress shows how far a long command has come. It draws one line on
// a terminal, and writes nothing to a pipe or a file.
package progress

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"golang.org/x/term"
)

const (
	barWidth  = 20
	clearLine = "\r\x1b[K"
)

// Bar counts finished steps. It is safe for concurrent use.
type Bar struct {
	mu          sync.Mutex
	out         io.Writer
	columns     int
	label       string
	done, total int
}

// New draws a bar of total steps if out is a terminal. With a total of 0 it shows only the label.
func New(out io.Writer, label string, total int) *Bar {
	b := &Bar{out: io.Discard, label: label, total: total}
	if file, ok := out.(*os.File); ok && os.Getenv("TERM") != "dumb" {
		if columns, _, err := term.GetSize(int(file.Fd())); err == nil {
			b.out, b.columns = out, columns
		}
	}
	b.draw()
	return b
}

// Step counts one more step as done.
func (b *Bar) Step() { b.Above(func() { b.done++ }) }

// Above lets write print whole lines to the same terminal, above the bar.
func (b *Bar) Above(write func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	fmt.Fprint(b.out, clearLine)
	write()
	b.draw()
}

// Close erases the bar for good.
func (b *Bar) Close() { b.Above(func() { b.out = io.Discard }) }

func (b *Bar) draw() {
	line := []rune(b.label)
	if b.total > 0 {
		filled := barWidth * min(b.done, b.total) / b.total
		line = []rune(fmt.Sprintf("%s [%-*s] %d/%d", b.label, barWidth, strings.Repeat("=", filled), b.done, b.total))
	}
	// A line that wraps could not be erased.
	if b.columns > 0 {
		line = line[:min(len(line), b.columns-1)]
	}
	fmt.Fprint(b.out, string(line))
}
