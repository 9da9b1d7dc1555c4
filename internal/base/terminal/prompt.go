package terminal

import (
	"errors"
	"io"
	"os"

	"golang.org/x/term"
)

// Prompt asks questions of a person at a terminal.
type Prompt struct {
	in  *os.File
	out io.Writer
}

// NewPrompt reports false if in is not a terminal.
func NewPrompt(in io.Reader, out io.Writer) (Prompt, bool) {
	file, ok := in.(*os.File)
	return Prompt{file, out}, ok && term.IsTerminal(int(file.Fd()))
}

// Ask reads a line.
func (p Prompt) Ask(question string) (string, error) {
	return p.read(func(t *term.Terminal) (string, error) {
		t.SetPrompt(question)
		return t.ReadLine()
	})
}

// AskSecret reads a line without showing it.
func (p Prompt) AskSecret(question string) (string, error) {
	return p.read(func(t *term.Terminal) (string, error) { return t.ReadPassword(question) })
}

// read uses raw mode, in which Ctrl-C is only a key, so the terminal is always restored.
func (p Prompt) read(line func(*term.Terminal) (string, error)) (string, error) {
	fd := int(p.in.Fd())
	state, err := term.MakeRaw(fd)
	if err != nil {
		return "", err
	}
	defer term.Restore(fd, state) //nolint:errcheck // Nothing more could be done.
	answer, err := line(term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{p.in, p.out}, ""))
	if errors.Is(err, io.EOF) {
		_, _ = io.WriteString(p.out, "\r\n")
		return "", errors.New("interrupted")
	}
	return answer, err
}
