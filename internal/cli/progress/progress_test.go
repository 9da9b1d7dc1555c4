package progress

import (
	"io"
	"os"
	"strings"
	"testing"
)

func TestAPipeGetsOnlyTheCallersLines(t *testing.T) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	bar := New(w, "Checking", 2)
	bar.Step()
	bar.Above(func() { _, err = io.WriteString(w, "a finding\n") })
	bar.Close()
	w.Close()
	if got, readErr := io.ReadAll(r); err != nil || readErr != nil || string(got) != "a finding\n" {
		t.Errorf("got %q, %v, %v", got, err, readErr)
	}
}

func TestATerminalGetsOneLineThatFitsAndIsErased(t *testing.T) {
	var screen strings.Builder
	bar := &Bar{out: &screen, columns: 80, label: "Go", total: 4}
	bar.Step()
	bar.columns = 11
	bar.Step()
	bar.Close()
	bar.Step()
	if want := clearLine + "Go [=====               ] 1/4" + clearLine + "Go [======" + clearLine; screen.String() != want {
		t.Errorf("got %q, want %q", screen.String(), want)
	}
}
