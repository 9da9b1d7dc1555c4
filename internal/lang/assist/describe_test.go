package assist_test

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/lang/assist"
)

func TestHover(t *testing.T) {
	for _, c := range []struct{ statements, declaration, doc, url string }{
		{"_ = cou‸nt", "var count int", "", ""},
		{"n‸ := strings.Fields(text)", "var n []string", "", ""},
		{"if strings.‸Fields(", "func Fields(s string) []string", "Fields splits the string s", "strings#Fields"},
		{"stri‸ngs.Fields(text)", `import "strings"`, "Package strings implements", "strings"},
		{"var b strings.Buil‸der", "type Builder struct", "A Builder is used", "strings#Builder"},
		{"Piece{}.Len‸()", "func (*strings.Builder) Len() int", "Len returns", "strings#Builder.Len"},
		{"var r io.ReadWriter; r.Re‸ad(nil)", "func (io.Reader) Read(p []byte) (n int, err error)", "", ""},
		{"var l list.Element; _ = l.Val‸ue", "field Value any", "The value stored", "container/list#Element.Value"},
		{"var a atomic.Pointer[int]; a.Lo‸ad()", "func (*atomic.Pointer[int]) Load() *int", "Load atomically", "sync/atomic#Pointer.Load"},
		{"_ = math.MaxInt8‸", "const MaxInt8 = 127", "127\n\nInteger limit values.", "math#MaxInt8"},
		{"_ = le‸n(text)", "func len(v Type) int", "The len built-in", "builtin#len"},
		{"p.Mo‸ve(1, 2)", "func (*Point) Move(dx int, dy int)", "Move shifts the point. It does not check the edges.", ""},
		{"_ = p.X‸", "field X int", "X and Y count from 0.", ""},
		{"var _ Poi‸nt", "type Point struct {\n\tX int\n\tY int\n\tname string\n}", "Point is a place", ""},
		{"switch v‸ := any(p).(type) {}", "var v any", "", ""},
		{"x‸ := nowhere()", "var x ?", "", ""},
	} {
		code := inFunction(c.statements)
		got, url := ask(assist.Hovering, code, assist.Setting{}).Hover, c.url
		if url != "" {
			url = "https://pkg.go.dev/" + url
		}
		if got == nil || got.Declaration != c.declaration || !strings.HasPrefix(got.Doc, c.doc) || got.URL != url {
			t.Errorf("%s gave %+v", c.statements, got)
		} else if name := strings.Replace(code, caret, "", 1)[got.From:got.To]; name == "" || !strings.Contains(got.Declaration, name) {
			t.Errorf("%s is about %q", c.statements, name)
		}
	}
	for _, statements := range []string{"ret‸urn 0", "// cou‸nt", `_ = "cou‸nt"`, "_ = 1 ‸+ 2", "nowh‸ere()", "os.Op‸en(text)"} {
		if got := ask(assist.Hovering, inFunction(statements), assist.Setting{}).Hover; got != nil {
			t.Errorf("%s gave %+v", statements, got)
		}
	}
}

func TestSignatures(t *testing.T) {
	for statements, want := range map[string]string{
		"strings.Repeat(‸)":                        "Repeat(«s string», count int) string",
		"strings.Repeat(‸\"a\", 2)":                "Repeat(«s string», count int) string",
		"if strings.Repeat(text, ‸":                "Repeat(s string, «count int») string",
		"strings.Repeat(\"a, ‸b\", 2)":             "Repeat(«s string», count int) string",
		"strings.Repeat(\"a, ‸":                    "Repeat(«s string», count int) string",
		"strings.Repeat(text, 1, ‸)":               "Repeat(s string, count int) string",
		"strings.Repeat(text, max(1, 2)‸)":         "Repeat(s string, «count int») string",
		"strings.Repeat(text, int(1‸))":            "Repeat(s string, «count int») string",
		"strings.Repeat(text, p.‸)":                "Repeat(s string, «count int») string",
		"strings.Repeat(\n\t\ttext,\n\t\t‸\n\t)":   "Repeat(s string, «count int») string",
		"strings.Join([]string{text, ‸}, text)":    "Join(«elems []string», sep string) string",
		"strings.Repeat(text, len(‸))":             "len(«v Type») int",
		"fmt.Printf(text, 1, 2, ‸)":                "Printf(format string, «a ...any») (n int, err error)",
		"words = append(words, text, ‸":            "append(slice []Type, «elems ...Type») []Type",
		"slices.Index(words, ‸)":                   "Index[S ~[]E, E comparable](s S, «v E») int",
		"var s Stack[string]; s.Push(‸)":           "Push(«item string»)",
		"f := func(a, b int) {}; f(1, ‸)":          "f(a int, «b int»)",
		"p.Norm(‸)":                                "Norm() float64",
		"strings.Repeat(text, 2)‸":                 "",
		"strings.Repeat‸(text, 2)":                 "",
		"sort.Slice(words, func(i, j int) bool {‸": "",
		"nowhere(‸)":                               "",
	} {
		got := ""
		if s := ask(assist.Calling, inFunction(statements), assist.Setting{}).Signature; s != nil {
			if got = s.Label; s.Active >= 0 {
				active := s.Parameters[s.Active]
				got = got[:active.From] + "«" + got[active.From:active.To] + "»" + got[active.To:]
			}
		}
		if got != want {
			t.Errorf("%s gave %q, want %q", statements, got, want)
		}
	}
}
