package scaffold

import (
	"fmt"
	"time"

	"golang.org/x/tools/txtar"

	"github.com/fore-judge/fore/internal/lang/golf"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// parOf scores a template's first solution, in which a long slug makes a dearer name.
// The text is the judge's own, so it needs no analysis process.
func parOf(format spec.Format, problemTemplate, slug string, today time.Time) (int, error) {
	text, err := fill(problemTemplate, slug, today, 1)
	if err != nil {
		return 0, err
	}
	draft := txtar.Parse(text)
	files, err := txtar.FS(draft)
	if err != nil {
		return 0, err
	}
	p, err := format.ParseIn(files, slug+".yaml", draft.Comment)
	if err != nil {
		return 0, err
	}
	for _, answer := range p.RightAnswers() {
		if syntax, rejection := snippet.Parse(answer.Code); rejection == nil {
			return golf.Measure(syntax.Text, syntax.Root, syntax.Base).Golf, nil
		}
	}
	return 0, fmt.Errorf("the template of %s has no solution to take par from", p.Kind.Name())
}
