package analysis_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/grading/analysis"
)

func TestCodeThatOnlyLoweringFindsTooLargeIsLeftToTheCompiler(t *testing.T) {
	pool := newPool(t)
	long := func(steps int) string {
		return doubling(`const s0 = "xxxxxxxx"`, "const s%[1]d = s%[2]d + s%[2]d", steps)
	}
	many := long(15) + "func main() {\n"
	for i := range 100 {
		many += fmt.Sprintf("println(s15 + \"%d\")\n", i)
	}
	for _, code := range []string{long(18) + "func main() { println(s18) }", many + "}"} {
		prepared, err := pool.Prepare(t.Context(), analysis.Request{Code: code, Interpret: true})
		if p := prepared.Program; err != nil || len(p.Files) == 0 || p.Lowered != "" || p.Declined == nil || !strings.Contains(p.Declined.Message, "constants") {
			t.Errorf("got %d bytes, %+v, %+v, %v", len(p.Lowered), p.Declined, prepared.Diagnostics, err)
		}
	}
	late, cancel := subprocess.WithAllowance(t.Context(), subprocess.Allowance{Building: 10 * time.Second, Total: time.Minute})
	defer cancel()
	if prepared, err := pool.Prepare(late, analysis.Request{Code: "func main() {}", Interpret: true}); err != nil || prepared.Program.Declined == nil {
		t.Errorf("a job with little time left got %+v, %v", prepared.Program, err)
	}
}

func TestAReplyPastItsLimitIsRefused(t *testing.T) {
	pool := newPool(t)
	indented := "func main() " + strings.Repeat("{\n", 200) + strings.Repeat("f()\n", 8000) + strings.Repeat("}\n", 200)
	formatted, diagnostics, err := pool.Format(t.Context(), indented)
	if err != nil || formatted != "" || len(diagnostics) != 1 || !strings.Contains(diagnostics[0].Message, "larger than 1 MiB") {
		t.Errorf("got %d bytes, %+v, %v", len(formatted), diagnostics, err)
	}
	wantWorking(t, pool)
}
