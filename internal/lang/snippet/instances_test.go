package snippet_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/lang/snippet"
)

func TestCodeThatMultipliesIsRefusedBeforeItIsCompiled(t *testing.T) {
	const (
		common = "type A[T any] struct{}\ntype P[T, U any] struct{}\nfunc f0[T any]() {}\ntype G0[T any] struct{}\ntype T0 = int\n"
		call   = "func main() { f%d[int]() }"
		ways   = "more than 20000 ways"
		parts  = "more than 2000000 parts"
	)
	for name, c := range map[string]struct {
		step, last string
		steps      int
		want       string
	}{
		"functions":       {"func f%[1]d[T any]() { f%[2]d[A[T]](); f%[2]d[[]T]() }", call, 30, ways},
		"inferred":        {"func f%[1]d[T any](...T) { g%[1]d(new(T)); g%[1]d([]T{}) }; func g%[1]d[T any](T) { f%[2]d[T]() }", call, 30, ways},
		"local types":     {"func f%[1]d[T any]() { type a int; type b int; f%[2]d[a](); f%[2]d[b]() }", call, 30, ways},
		"methods":         {"type G%[1]d[T any] int; func (*G%[1]d[U]) m() { _, _ = new(G%[2]d[[]U]), new(G%[2]d[*U]) }", "var _ G%d[int]\nfunc main() {}", 30, ways},
		"long arguments":  {"func f%[1]d[T any]() { f%[2]d[P[T, T]]() }", call, 20, parts},
		"aliases":         {"type T%[1]d = struct{ a, b *T%[2]d }", "var _ any = T%d{}\nfunc main() {}", 30, parts},
		"affordable":      {"func f%[1]d[T any]() { f%[2]d[A[T]](); f%[2]d[[]T]() }", call, 10, ""},
		"the same twice":  {"func f%[1]d[T any]() { f%[2]d[[]T](); f%[2]d[[]T](); f%[1]d[T]() }", call, 100, ""},
		"never used":      {"func f%[1]d[T any]() { f%[2]d[A[T]](); f%[2]d[[]T]() }", "func main() { _ = %d }", 30, ""},
		"holds itself":    {"type I%[1]d interface{ m() interface{ I%[1]d } } // %[2]d", "func main() { f0[I%d]() }", 1, ""},
		"declared inside": {"func f%[1]d[T any]() { type L[U any] struct{ next *L[[]T] }; _ = L[int]{}; f%[2]d[T]() }", call, 3, ""},
	} {
		code := common
		for i := range c.steps {
			code += fmt.Sprintf(c.step+"\n", i+1, i)
		}
		got := ""
		if _, rejection := snippet.Assemble(code+fmt.Sprintf(c.last, c.steps), nil); rejection != nil {
			got = rejection.Diagnostics[0].Message
		}
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
