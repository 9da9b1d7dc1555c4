package workspace

import (
	"fmt"
	"strings"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/base/terminal"
)

func readme(w apiv1.Workspace, pageURL string) []byte {
	var b strings.Builder
	fmt.Fprintf(&b, "# %s\n\n%s\n", w.Title, strings.TrimSpace(w.Statement))
	if len(w.Forbid) > 0 {
		fmt.Fprintf(&b, "\nNot allowed, which only the judge checks: `%s`.\n", strings.Join(w.Forbid, "`, `"))
	}
	if len(w.Require) > 0 {
		fmt.Fprintf(&b, "\nRequired, which only the judge checks: `%s`.\n", strings.Join(w.Require, "`, `"))
	}
	if w.Driver != "" {
		fmt.Fprintf(&b, "\nThe tests call:\n\n```go\n%s\n```\n", strings.TrimSpace(w.Driver))
	}
	if w.Program != nil && len(w.Tests) > 0 {
		fmt.Fprintf(&b, "\nThe tests' inputs and answers are in `%[1]s`. To try one by hand: `go run . < %[1]s/%s`.\n", puzzleFolder, streamName(0, ".in"))
	}
	if w.TestedSignature != "" {
		fmt.Fprintf(&b, "\nThe code that you test stays on the server. To try your tests here, write a version of your own in `%s`.\n", subjectFile)
	}
	b.WriteString("\n## Visible tests\n\n```go\n")
	for _, test := range w.Tests {
		b.WriteString(test.Call + "\n")
	}
	fmt.Fprintf(&b, "```\n\nEdit `%s`, then:\n\n```sh\ngo test        # the visible tests\njudge submit   # all the tests, on the server\n```\n", EditedFile(w))
	for i, hint := range w.Hints {
		fmt.Fprintf(&b, "\n<details><summary>Hint %d</summary>\n\n%s\n\n</details>\n", i+1, strings.TrimSpace(hint))
	}
	fmt.Fprintf(&b, "\nOn the site: <%s>\n", pageURL)
	return []byte(terminal.Text(b.String())) // it will be shown by cat
}
