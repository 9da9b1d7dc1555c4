package templates

import (
	"fmt"

	"github.com/fore-judge/fore/internal/base/plaintext"
)

// exampleCall shows how an own test is written.
func (w *Workbench) exampleCall() string {
	for _, example := range w.Examples {
		if input := example.Blocks.Input; input.Label != "" {
			return fmt.Sprintf("main(%q)", plaintext.Shorten(input.Text, 60))
		} else if example.Expr == "" {
			return plaintext.Shorten(example.Call, 120)
		}
	}
	return w.Callable.Name + "(…)"
}

func (w *Workbench) ownTestsAdvice() string {
	if w.Answers {
		return "Where the input is valid, you are told what the problem wants."
	}
	return "To have one checked, follow it with == and the result that you expect."
}
