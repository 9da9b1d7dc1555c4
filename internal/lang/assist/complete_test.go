package assist_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/lang/assist"
)

func TestWhatIsOffered(t *testing.T) {
	for statements, want := range map[string]string{
		"‸":                                 "count words F Point len strings return -break -iota -testing -runtime",
		"total := 0\n\tto‸\n\ttopmost := 1": "total .",
		"{ inner := 1 }\n\tinn‸":            ".",
		"fresh := fre‸":                     ".",
		"p.‸":                               "^X ^Y ^name ^Move ^Norm .",
		"Point{}.‸":                         "Norm -Move",
		"Point.‸":                           "Norm .",
		"var piece Piece\n\tpiece.‸":        "Colour Point X Move WriteString -buf",
		"var s Stack[int]\n\ts.‸":           "items Push .",
		"strings.Has‸":                      "HasPrefix HasSuffix .",
		"strings.hp‸":                       "HasPrefix .",
		"strings.space‸":                    "^TrimSpace",
		"strings.To‸Upper(text)":            "ToLower",
		"strings.NewReader(text).‸":         "ReadRune -s",
		"time.Now().Add(time.Second).Ye‸":   "^Year",
		"rand.‸":                            "IntN -Intn",
		"strings := p\n\tstrings.‸":         "Norm -Fields",
		"os.‸":                              "Stdin Stdout Stderr Exit .",
		"os.Stdout.‸":                       "Write -Close -Fd",
		"reflect.‸":                         "DeepEqual .",
		"runtime.‸":                         ".",
		"testing.‸":                         ".",
		"var e json.UnmarshalTypeError; e.Type.M‸": "-Method",
		"_, err := strconv.Atoi(text)\n\terr.‸":    "Error .",
		"format := 1\n\tfor‸":                      "^for format",
		"for range 3 {\n\t\tbr‸\n\t}":              "break",
		"for i := ra‸":                             "range",
		"outer:\n\tfor {\n\t\tbreak ‸\n\t}":        "outer .",
		"if true {\n\t} e‸":                        "else .",
		"switch count {\n\t‸\n\t}":                 "case default .",
		"_ = Point{‸}":                             "^X ^Y ^name count",
		"_ = Point{X: 1, ‸}":                       "Y name .",
		"_ = []*Point{{Y: 1, ‸}}":                  "X name .",
		"var q ‸":                                  "Point int strings map -count -len",
		"var b strings.‸":                          "Builder Reader Replacer .",
		"_ = make(‸)":                              "Point -count",
		"_ = ma‸":                                  "^make ^max map math",
		"var c‸":                                   ".",
		"for c‸ := range words {}":                 ".",
		"// p.‸":                                   ".",
		"/* p.‸ */":                                ".",
		`_ = "p.‸"`:                                ".",
		"_ = `\np.‸`":                              ".",
		"_ = 1.‸":                                  ".",
		"größe := \"é\"; _ = grö‸":                 "größe .",

		"switch v := any(p).(type) {\n\tcase Point:\n\t\tv.‸\n\t}": "Norm",
	} {
		wantCompletions(t, inFunction(statements), assist.Setting{}, want)
	}
}

func TestWholeFiles(t *testing.T) {
	for code, want := range map[string]string{
		"‸":                               "func type var const import .",
		"package main\n\nfu‸":             "func .",
		"import \"math/‸\"":               "math/big math/rand/v2 -strings",
		"import (\n\t\"fmt\"\n\t\"ne‸\n)": "net/url -net/http",
		"import s \"strings\"\nfunc main() { s.‸ }":                         "Fields",
		"import . \"strings\"\nfunc main() { Fie‸ }":                        "Fields",
		"import \"math/rand\"\nfunc main() { rand.‸ }":                      "Intn -IntN",
		"import \"net/http\"\nfunc main() { http.‸ }":                       ".",
		"import \"runtime\"\nfunc main() { runtime.‸ }":                     ".",
		"\uFEFFpackage main\r\n\r\nfunc main() {\r\n\u00a0fmt.Printl‸\r\n}": "Println",
		"func main() {\nvar b strings.Builder\nb.‸\n}":                      "WriteString",
		"func f() { rand.Intn(6) }\nfunc g() { rand.‸ }":                    "Intn -IntN",
		"func (s *St‸)\ntype Stack struct{}":                                "^Stack",
		"func (s *St‸\ntype Stack struct{}":                                 "^Stack",
		"const (\n\tA = io‸\n)":                                             "iota",
		"func F[T fmt.Stringer](v T) { v.‸ }":                               "String .",
		"strings.Fie‸":                                                      "Fields",
		"x := time.Now()\nx.‸":                                              "Unix",
	} {
		wantCompletions(t, code, assist.Setting{}, want)
	}
}

func TestHalfWrittenCode(t *testing.T) {
	lines := []string{
		"p.‸", "x := p.‸", "if p.‸", "if p.‸ {", "if x := p.‸", "if count > 0 && p.‸ {\n\t}", "for p.‸", "for i := 0; i < p.‸", "for i := p.‸", "for _, v := range p.‸",
		"switch p.‸", "switch {\n\tcase p.‸\n\t}", "go p.‸", "defer p.‸", "return p.‸", "fmt.Println(p.‸", "fmt.Println(max(1, p.‸)", "fmt.Println(\n\t\t1,\n\t\tp.‸\n\t)",
		"if max(p.‸ {\n\t}", "words[p.‸", "_ = Point{X: p.‸", "_ = []int{\n\t\tp.‸\n\t}", "f := func() { p.‸", "p.‸ // why", "fmt.Println(p.‸ // why", "p.‸ + ) ] 3 4",
		"if true {\n\t} else if p.‸", "select {\n\tcase <-p.‸\n\t}", "undefined(p.‸)", "a, b, c := 1, p.‸", "1 2 3 p.‸",
	}
	afters := []string{"", "\n\treturn 0", "\n\tcount++\n\tfor {"}
	for i, line := range lines {
		for j, before := range []string{"", "x :=\n\t", "if count > {\n\t}\n\t", "fmt.Println(\"open\n\t", "strings.\n\tfor {\n\t", "what is this?\n\t"} {
			wantCompletions(t, inFunction(before+line+afters[(i+j)%len(afters)]), assist.Setting{}, "X Move")
		}
		wantCompletions(t, declarations+"func Broken( {\n\nfunc F(p Point) {\n\t"+line, assist.Setting{}, "X Move")
	}
}

func TestWhatFitsComesFirst(t *testing.T) {
	for statements, want := range map[string]string{
		"strings.ToUpper(‸)":                    "^text",
		"strings.Repeat(text, ‸":                "^count",
		"strings.Join(‸, text)":                 "^words",
		"var s string = p.‸":                    "^name",
		"return p.‸":                            "^Norm",
		"text = ‸":                              "^text",
		"words = strings.F‸":                    "^Fields",
		"if strings.C‸":                         "^Contains",
		"ok := true\n\tif count > 0 && ‸ {}":    "^ok",
		"_ = text == ‸":                         "^text",
		"_ = ages[‸]":                           "^text",
		"_ = words[‸]":                          "^count",
		"words = append(words, ‸)":              "^text",
		"delete(‸)":                             "^ages",
		"_ = len(‸)":                            "^ages ^done ^text ^words",
		"<-‸":                                   "^done",
		"_ = Point{name: ‸}":                    "^text",
		"_ = map[string]Point{text: ‸}":         "^p",
		"switch text {\n\tcase ‸:\n\t}":         "^text",
		"slices.Sort(‸)":                        "^words",
		"slices.Contains(words, ‸)":             "^text",
		"maps.Keys(‸)":                          "^ages",
		"time.Sleep(time.M‸)":                   "^Microsecond ^Millisecond ^Minute",
		"fmt.Fprintln(os.‸)":                    "^Stderr",
		"var b bytes.Buffer; fmt.Fprint(&‸)":    "^b",
		"_ = func() string { return ‸ }":        "^text",
		"near := 1\n\t{ nearer := 2; count = ‸": "^nearer",
	} {
		wantCompletions(t, inFunction(statements), assist.Setting{}, want)
	}
}

func TestAFunctionLiteralIsWrittenOut(t *testing.T) {
	for statements, want := range map[string]string{
		"sort.Slice(words, fu‸)":    "func(i int, j int) bool {}",
		"slices.SortFunc(words, ‸)": "func(a string, b string) int {}",
		"strings.Map(‸, text)":      "func(a rune) rune {}",
	} {
		if labels := labelsOf(ask(assist.Completing, inFunction(statements), assist.Setting{})); slices.Index(labels, want) != 0 {
			t.Errorf("%s gave %.5q", statements, labels)
		}
	}
}

func TestACompletionIsDescribed(t *testing.T) {
	got := ask(assist.Completing, `var é, n int = 1, strings.Cou‸`, assist.Setting{}).Completions
	want := assist.Completion{
		Label: "Count", Kind: assist.Function, Detail: "func(s string, substr string) int", Fits: true,
		Doc: "Count counts the number of non-overlapping instances of substr in s.",
	}
	if got.From != len("var é, n int = 1, strings.") || len(got.Items) != 1 || got.Items[0] != want {
		t.Errorf("got %+v", got)
	}
}

func TestALongListIsCut(t *testing.T) {
	var code strings.Builder
	for i := range 500 {
		fmt.Fprintf(&code, "var v%d int\n", i)
	}
	if got := ask(assist.Completing, code.String()+"var _ = v‸", assist.Setting{}).Completions; len(got.Items) != 400 || !got.More {
		t.Errorf("got %d, more: %v", len(got.Items), got.More)
	}
}
