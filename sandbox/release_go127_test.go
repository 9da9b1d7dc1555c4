//go:build go1.27

package sandbox_test

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/sandbox"
)

func TestInferenceFromALaterReleaseIsLeftToTheCompiler(t *testing.T) {
	box := jailedSandbox(t, sandbox.Interp)
	for _, statement := range []string{
		"_ = []func(int) int{id}",
		"_ = struct{ f func(int) int }{id}",
		"_ = map[int]func([]int) int{0: slices.Max}",
		"make(chan func([]int) int, 1) <- slices.Max",
	} {
		code := "func id[T any](x T) T { return x }; func main() {\n" + statement + "\n}"
		stop := runOnce(t, box, sandbox.Interp, assemble(t, sandbox.Interp, code, nil), generousLimits).Stop
		if stop == nil || stop.Reason != sandbox.Declined || !strings.Contains(stop.Message, "without its type arguments") || stop.Line != 2 {
			t.Errorf("%s: got %+v", statement, stop)
		}
	}
}
