package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/app"
	"github.com/fore-judge/fore/internal/site/account"
	"github.com/fore-judge/fore/internal/testing/apptest"
	"github.com/fore-judge/fore/internal/testing/foldertest"
)

const illustratedProblem = `title: Double
difficulty: easy
statement: |
  Double it.
  ![Twice](img/twice.gif)
provided: const Two = 2
signature: func Double(n int) int
tests: [{args: [2], want: 4}]
fixed_answer: true
`

func TestAFolderOfFilesIsOneSolution(t *testing.T) {
	problems := foldertest.Make(t, "set", "-- double/double.yaml --\n"+illustratedProblem+"-- double/img/twice.gif --\nGIF89a")
	server := apptest.Start(t, func(c *app.Config) { c.Problems = problems })
	if _, err := account.New(server.Store).Create(t.Context(), "Gopher", "correct horse", false); err != nil {
		t.Fatal(err)
	}
	s := newShell(t)
	s.judge("login "+server.URL+" --name gopher --password-stdin", "correct horse", 0)
	s.judge("get double", "", 0)
	t.Chdir("double")
	if image, err := os.ReadFile("img/twice.gif"); err != nil || string(image) != "GIF89a\n" {
		t.Errorf("the README's image is %q, %v", image, err)
	}
	s.write("solution.go", "package main\n\nimport \"math\"\n\nfunc Double(n int) int { return times(n, int(math.Abs(Two))) }\n")
	for _, name := range []string{"_old.go", ".#solution.go", "mine_test.go", "times_windows.go", "internal/extra.go"} {
		s.write(name, "not Go")
	}
	s.write("generate.go", "//go:build ignore\n\npackage other\n")

	const times = "\ufeffpackage main\r\n\r\nimport \"math\"\r\n\r\nfunc times(a, b int) int {\r\n\treturn BODY\r\n}\r\n"
	for _, command := range []string{"submit", "run double . --problems " + problems} {
		try := func(body, flags string, status int, phrases ...string) {
			t.Helper()
			s.write("times.go", strings.Replace(times, "BODY", body, 1))
			s.judge(command+flags, "", status, phrases...)
		}
		try("a * b % math.MaxInt", "", 0, "Accepted")
		try("a * c", "", exitFault, "times.go:6:13: undefined: c")
		try("a * c", " --json", exitFault, `"file":"times.go","line":6,"column":13`)
		try("a * (b", "", exitFault, "times.go:6:15: syntax error")
		try("a / (b - Two)", "", exitFault, "times.go:6: ", "divide by zero")
	}
	s.judge("submit solution.go", "", exitFault, "solution.go:5:33: undefined: times")
	s.judge("run double img --problems "+problems, "", exitUsage, "holds no solution")
}

func TestCheckTakesAZip(t *testing.T) {
	s := newShell(t)
	s.write("whole.ZIP", string(foldertest.Zip(t, "double/double.yaml", illustratedProblem, "double/img/twice.gif", "GIF89a")))
	s.judge("check whole.ZIP", "", 0, "1 of 1 passed")
	s.write("part.zip", string(foldertest.Zip(t, "double.yaml", illustratedProblem+"kind: function", "notes.txt", "")))
	s.judge("check part.zip", "", exitFault, filepath.Join("part.zip", "double.yaml")+":5:", "img/twice.gif")
	s.write("none.zip", string(foldertest.Zip(t, "notes.txt", "")))
	s.judge("check none.zip", "", exitUsage, "none.zip: The zip holds no problem file")
}
