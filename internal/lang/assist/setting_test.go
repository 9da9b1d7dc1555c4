package assist_test

import (
	"testing"

	"github.com/fore-judge/fore/internal/lang/assist"
)

func TestWhatIsForbiddenIsNotOffered(t *testing.T) {
	setting := assist.Setting{Forbid: []string{"sorting", "strings.Split", "max", "for", "strings.Builder.Grow", "math/big"}}
	for statements, want := range map[string]string{
		"‸":                            "slices min if -sort -heap -max -for -big",
		"sort.‸":                       ".",
		"slices.‸":                     "Reverse -Sort -SortFunc -Sorted",
		"strings.Spl‸":                 "SplitN -Split",
		"new(strings.Builder).‸":       "Len -Grow",
		"max := 1\n\t_ = ma‸":          "max",
		"time.Now().Round(0).Is‸":      "IsZero",
		"json.NewEncoder(os.Stdout).‸": "SetIndent -Encode",
	} {
		wantCompletions(t, inFunction(statements), setting, want)
	}
	wantCompletions(t, "import by \"sort\"\nfunc f() { by.‸ }", setting, ".")
	wantCompletions(t, "import \"s‸\"", setting, "slices -sort")
	if got := ask(assist.Hovering, inFunction("sort.In‸ts(nil)"), setting).Hover; got != nil {
		t.Errorf("got %+v", got)
	}
	if got := ask(assist.Calling, inFunction("sort.Ints(‸)"), setting).Signature; got != nil {
		t.Errorf("got %+v", got)
	}
}

func TestProvidedCodeAndTheSubjectOfTests(t *testing.T) {
	provided := assist.Setting{Provided: "package cards\n\ntype Card struct{ Rank int; At time.Time }\nfunc shuffle() { inner := 1 }"}
	wantCompletions(t, "func F(c Card) { c.At.‸ }", provided, "Unix")
	wantCompletions(t, "func F() { ‸ }", provided, "Card shuffle -inner -testing")

	tests := assist.Setting{WritesTests: true, Subject: "type Set struct{}\nfunc NewSet() *Set\nfunc (s *Set) Add(n int)"}
	wantCompletions(t, "func TestAdd(t *testing.T) { NewSet().‸ }", tests, "Add .")
	wantCompletions(t, "func TestAdd(t *testing.T) { t.Err‸ }", tests, "Error Errorf .")
	wantCompletions(t, "func TestAdd(t *testing.‸", tests, "T F -M")
	wantCompletions(t, "func TestAdd(t *testing.T) { ‸ }", tests, "testing quick -flag")
}

func TestBlanks(t *testing.T) {
	driver := assist.Setting{
		Blank: true, Provided: "func has(n int) bool { return true }",
		Driver: "func last(queue []string, fallback string) string {\n\tsize := len(queue)\n\tfound := helper()\n\treturn __\n}\nfunc other() {}",
	}
	for code, want := range map[string]string{
		"‸":                             "^fallback queue size found has -last -other -helper -return -__",
		"queue[‸":                       "^size",
		"strings.Join(‸ // all":         "^queue",
		"\n// first\nstrings.ToU‸\n":    "ToUpper",
		"func() int { n := 1; return ‸": "^n",
	} {
		wantCompletions(t, code, driver, want)
	}
	if got := ask(assist.Hovering, "oth‸er", driver).Hover; got != nil {
		t.Errorf("the driver's own function gave %+v", got)
	}

	twice := assist.Setting{Blank: true, Driver: "func f(a, b int) int { return __ }\nfunc g(a int) int { return __ }"}
	wantCompletions(t, "‸", twice, "a -b")
	wantCompletions(t, "func(b int) int { return ‸ }(a)", twice, "a b")

	inTest := assist.Setting{Blank: true, Tests: []string{`len("no blank")`, `strings.Map(__, "abc")`}}
	wantCompletions(t, "unicode.‸", inTest, "^SimpleFold ^ToLower ^ToTitle ^ToUpper")
	if got := ask(assist.Calling, "unicode.To‸", inTest).Signature; got != nil {
		t.Errorf("the call around the blank gave %+v", got)
	}
	wantCompletions(t, "math.Sq‸", assist.Setting{Blank: true}, "Sqrt")
}
