package web_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/web"
)

const squaresProblem = `title: Squares
difficulty: easy
statement: For each number of the input, print a line with the number and its square.
tests:
  - {stdin: "2\n3\n", stdout: "2 4\n3 9\n"}
  - {stdin: "", stdout: "", name: no numbers}
  - {stdin: "2\n<b>\n", stdout: "2 4\n", name: stops at a word}
`

const squares = `func main() {
	for n := 0; ; fmt.Println(n, n+n) {
		if _, err := fmt.Scan(&n); err != nil {
			fmt.Fprintln(os.Stderr, "stopped:", err)
			return
		}
	}
}`

func siteWithAProgram(t *testing.T) *webtest.Site {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "squares.yaml"), []byte(squaresProblem), 0o600); err != nil {
		t.Fatal(err)
	}
	problems, err := catalog.Open(context.Background(), kinds.Format(), catalog.Options{Dir: folder})
	if err != nil {
		t.Fatal(err)
	}
	return webtest.New(t, func(config *web.Config) { config.Catalog = problems })
}

func TestAProgramIsGivenInput(t *testing.T) {
	t.Parallel()
	guest := siteWithAProgram(t).Guest()
	eval := func(stdin string) webtest.Response {
		return guest.API("POST", "/eval", webtest.JSON(apiv1.Program{Code: new(squares), Stdin: stdin}))
	}
	eval("21").Is(200).Says(`21 42\n`)
	eval(strings.Repeat("1", 64<<10+1)).Is(413).Says("The input is larger than 64 KiB.")
	guest.Post("/scratchpad", "code", squares, "stdin", "21\r\n</textarea>").Is(200).Says("21 42", "21 </textarea>")
	guest.API("GET", "/problems/squares", "").Is(200).Says(`{"label":"input","text":"2\n3\n"}`)
	guest.API("GET", "/problems/squares/workspace", "").Is(200).Says(`"stdout":"2 4\n3 9\n"`)
}

func TestBrowserShowsAProgramsFirstDifference(t *testing.T) {
	t.Parallel()
	b := browsertest.Open(t, siteWithAProgram(t).URL)
	b.Visit("/problems/squares")
	b.SeeIn("#result", "<b>")
	b.Fill(editor, squares)
	b.Press("Run")
	b.SeeIn("#result", `Line 2, token 2: got "6", want "9".`)
	b.SeeIn("#result .block-got mark", "3 6")
	b.Audit("problem-program")
}
