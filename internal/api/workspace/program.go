package workspace

import (
	"fmt"
	"path"
	"strings"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/grading/kind"
)

// maxStreamBytes bounds the inputs and outputs that are sent, so that a client takes the answer however it is escaped.
const maxStreamBytes = 2 << 20

// exportStreams gives a program's tests their texts, as far as there is room.
func exportStreams(w *apiv1.Workspace, d kind.Description) {
	w.Program = &apiv1.ProgramComparison{
		Exact: d.Streams.Exact, AnyCase: d.Streams.AnyCase, Relative: d.Streams.Relative, Absolute: d.Streams.Absolute,
		CheckerTakesWant: d.CheckerTakesWant,
	}
	room := maxStreamBytes
	for i, e := range d.Examples {
		stdin, stdout, size := &e.Args[0].Text, (*string)(nil), len(e.Args[0].Text)
		if e.Wants != nil {
			stdout, size = &e.Wants[0].Text, size+len(e.Wants[0].Text)
		}
		if size <= room {
			w.Tests[i].Stdin, w.Tests[i].Stdout, room = stdin, stdout, room-size
		}
	}
}

func streamName(test int, extension string) string { return fmt.Sprint(test+1, extension) }

// streamFiles hold a program's tests, where the solver can also feed them to it by hand.
func streamFiles(w apiv1.Workspace) (files []File) {
	for i, test := range w.Tests {
		if test.Stdin != nil {
			files = append(files, File{path.Join(puzzleFolder, streamName(i, ".in")), []byte(*test.Stdin)})
		}
		if test.Stdout != nil {
			files = append(files, File{path.Join(puzzleFolder, streamName(i, ".ans")), []byte(*test.Stdout)})
		}
	}
	return files
}

// programTestSource has none of the server's text in it, except in quotes.
func programTestSource(w apiv1.Workspace) string {
	var b strings.Builder
	c := w.Program
	b.WriteString("func TestMain(m *testing.M) { judgetest.Main(m, main) }\n\nfunc TestVisible(t *testing.T) {\n")
	if len(w.Tests) == 0 {
		b.WriteString("t.Skip(\"This problem has no visible tests: use judge submit.\")\n")
	}
	rules := fmt.Sprintf("judgetest.TextRules{Exact: %t, AnyCase: %t, Relative: %g, Absolute: %g}", c.Exact, c.AnyCase, c.Relative, c.Absolute)
	for i, test := range w.Tests {
		fmt.Fprintf(&b, "judgetest.Run(t, %q, %q, func(testCase *judgetest.Case) {\n%s})\n",
			strings.TrimSpace(fmt.Sprint(i+1, " ", test.Name)), test.Call, programTestBody(i, test, rules, c.CheckerTakesWant))
	}
	return b.String() + "}\n"
}

func programTestBody(i int, test apiv1.WorkspaceTest, rules string, checkerTakesWant bool) string {
	if test.Stdin == nil {
		return "testCase.LeftOut()\n"
	}
	run := fmt.Sprintf("input := testCase.File(%q)\ngot := testCase.Output(input)\n", streamName(i, ".in"))
	want := fmt.Sprintf("testCase.File(%q)", streamName(i, ".ans"))
	switch {
	case test.DecidedBy == apiv1.ByChecker && checkerTakesWant:
		return run + fmt.Sprintf("testCase.Checked(%s(input, got, %s), got)\n", checkerName, want)
	case test.DecidedBy == apiv1.ByChecker:
		return run + fmt.Sprintf("testCase.Checked(%s(input, got), got)\n", checkerName)
	case test.Stdout == nil:
		return run + "testCase.Undecided(got)\n"
	case test.DecidedBy == apiv1.ByAnswer:
		return run + fmt.Sprintf("testCase.EqualText(%s, got, %s)\n", rules, want)
	}
	return run + fmt.Sprintf("if !(%s).Match(got, %s) {\ntestCase.Undecided(got)\n}\n", rules, want)
}
