package spec

import (
	"os"
	"strings"
	"testing"
)

// remarks returns all that the loader says of a file, and the problem if it loads.
func remarks(text string) (*Problem, string) {
	p, err := EveryKind.Parse("p.yaml", []byte(text))
	if err != nil {
		return nil, err.Error()
	}
	return p, p.Warnings.Error()
}

func TestFilesThatAreNotWhatWasMeant(t *testing.T) {
	for name, c := range map[string]struct {
		said  []string
		value func(*Problem) string
		want  string
	}{
		"curly-quotes":     {said: []string{":9:12: tests[0].args[0]: the curly quotes", ":10:11: tests[0].want: the curly quotes"}},
		"go-literal":       {said: []string{"p.yaml:9:", "not as Go literals"}},
		"hash-cuts-text":   {said: []string{`:1:8: title: YAML takes "#3" for a comment`, `:3:12: statement: YAML takes "# of sixes`}},
		"folded-reference": {nil, func(p *Problem) string { return p.Reference.Source }, "func Same(n int) int {\n// as it came\nreturn n\n}"},
		"latex-in-quotes":  {nil, func(p *Problem) string { return p.Statement }, `Return $\frac{n}{1} \times 1$.`},
		"tab-in-value":     {nil, func(p *Problem) string { return p.Tests[0].Args[0].Text }, "x\ty"},
	} {
		data, err := os.ReadFile("testdata/slips/" + name + ".yaml")
		if err != nil {
			t.Fatal(err)
		}
		p, said := remarks(string(data))
		for _, want := range c.said {
			if !strings.Contains(said, want) {
				t.Errorf("%s: got %q, want %q", name, said, want)
			}
		}
		if c.value != nil && (said != "" || c.value(p) != c.want) {
			t.Errorf("%s: got %q and %+v, want %q", name, said, p, c.want)
		}
	}
}

const oneTest = head + "signature: func F()\ntests:\n  - want: "

func TestSlipsAreNamedWithTheirLine(t *testing.T) {
	for _, c := range [][3]string{
		{"#fff", ":6", "for a comment"}, {"see #3", ":6", "for a comment"},
		{`"C:\new\table"`, ":6", `reads \n as an escape`}, {`"\bword\b"`, ":6", `reads \b as an escape`},
		{`"\d+"`, ":6", "use single quotes"}, {`"C:\Users\me"`, ":6", "use single quotes"},
		{`"\xff"`, ":6", "as one byte"}, {`"\033"`, ":6", "as one byte"},
		{`a\nb`, ":6", "stays a backslash"}, {`'1\n2'`, ":6", "stays a backslash"},
		{"`a`", ":6", "no raw strings"}, {"[“a, b”]", ":6", "curly quotes"}, {"a\u00a0b", ":6", "no-break"},
		{"[1,000]", ":6", "two numbers"}, {"[1,5, 2,5]", ":6", "two numbers"}, {"{a: 1,5}", ":6", "a number and then a key"},
		{"0755", ":6", "octal"}, {"2.000", ":6", "decimal point"},
		{"[]int{1, 2}", ":6", "Go literals"}, {"[Point{1, 2}]", ":6", "Go literals"}, {`map[string]int{"a": 1}`, ":6", "Go literals"},
		{"[[1] [2]]", ":6", "comma may be missing"}, {"[a\n      b]", ":6", "may be missing"}, {"\n      - a\n        b", ":7", "may be missing"},
		{"1\n    want: 2", ":7", `put "- " before it`}, {"1\n  – want: 2", ":7", "a hyphen and a space"},
		{"&c d", ":6", "as an anchor"}, {"|\n      a\n        \n      b", ":8", "only spaces"},
		{"1\n  - {want: 1,000}", ":7", "a comma ended the value"},
		{"1\n    expr: G(\"a #b\")", ":7", "for a comment"}, {"1\n    expr: \"G(\\\"a\\n\\\")\"", ":7", "before Go sees them"},
		{"1\nhints:\n  - One\n   - Two", ":9", "joins the line"}, {"1\nsource: >\n  Rules:\n  - one", ":7", "joins the line"},
		{"1\ntags: [a, null]", ":7", "no value"}, {"1\ntags: #dice", ":7", "for a comment"},
		{"1\nhelpers: |\n  var s = `a\n     \n  b`", ":9", "only spaces"},
	} {
		if _, said := remarks(oneTest + c[0]); !strings.Contains(said, "p.yaml"+c[1]+":") || !strings.Contains(said, c[2]) {
			t.Errorf("%s: got %q, want line %s and %q", c[0], said, c[1], c[2])
		}
	}
}

func TestOrdinaryYAMLPassesInSilence(t *testing.T) {
	for _, text := range []string{
		"3 #three", "cat # the usual pet", "cat  #pet", "a # first", `"a #b" #c`, "C#", "[1,2,3]", "[[1,2], [3,4]]", "[10,200]", "[1, 2,\n      3]",
		`"a\tb\n"`, `"\f\v"`, `"a\bc"`, `["a\uFFFDb", "\u00ff", "\x1b"]`, `"C:\\new"`, `'C:\new'`, `'\n'`, `"“a”"`, "it’s", "007", "1:30", "no", "[1,\t2]\t# tabs", "# nothing",
		"&a x\n  - want: *a", "|\n      a\n      \n      b\n        ", "1\n    name: Empty input # an edge case",
		"1\nhints:\n  - A long hint\n    goes on. # reword", "1\nsource: >\n  Rules:\n\n  - one", "1\nhelpers: |\n  var a = 1\n     \n  var b = 2",
	} {
		if _, said := remarks(oneTest + text); said != "" {
			t.Errorf("%s: %s", text, said)
		}
	}
}

func TestValuesAsPeopleTypeThem(t *testing.T) {
	for _, c := range [][3]string{
		{"[]int", "[−5, –6]", "{-5, -6}"}, {"[]float64", "[−1/4, 1e−3]", "{-0.25, 0.001}"}, {"string", "−5", `"−5"`},
		{"[]rune", `['\n', '\\', '\u00e9', '\']`, `10, '\\', 'é', '\\'`}, {"[]error", `[errors.New("no")]`, `{errors.New("no")}`},
		{"[]string", "[a\tb , c \td]", `{"a\tb", "c \td"}`},
		{"map[string]int", "{a:1}", `{"a": 1}`}, {"[]string", "[1:30]", `{"1:30"}`}, {"map[string]string", "{a: 1:30}", `{"a": "1:30"}`},
		{"int", "1,000", "no separators"}, {"float64", "1,5", "decimal point"}, {"int", "1.500", "no separators"}, {"int", "1:30", "a time with a colon"},
		{"[]int", "[1 2]", "may be missing"}, {"[]int", "{1, 2}", "square brackets"}, {"[]int", "1, 2", "needs its brackets"},
		{"int", "math.MaxInt", "Go goes in an expr"}, {"struct{X int}", "Point{1}", "Go literals"},
	} {
		if got := fit(t, c[0], c[1]); !strings.Contains(got, c[2]) {
			t.Errorf("%s as %s: got %s, want %s", c[1], c[0], got, c[2])
		}
	}
}

func TestGoIsReadAsItWasMeant(t *testing.T) {
	const meant = "|\n  func g() int {\n  a := 1\n  return a\n  }"
	version := func(helpers string) string {
		p, said := remarks(oneTest + "1\nhelpers: " + helpers)
		if said != "" {
			t.Fatalf("%s: %s", helpers, said)
		}
		return p.Version
	}
	for _, helpers := range []string{
		">" + meant[1:], meant[1:], "'" + meant[4:] + "'",
		">\n  // g is one.\n  func g() int { a := 1; return a }",
		"|\n  ```go" + meant[1:] + "\n  ```", strings.ReplaceAll(meant, "a :=", "\u00a0a\u200b\u00a0:="),
		// These two are right only with their lines joined.
		">\n  func g() int\n  { a := 1; return\n  a }", ">\n  // A comment that\n  goes on.\n\n  func g() int { a := 1; return a }",
	} {
		if version(helpers) != version(meant) {
			t.Errorf("%s is read as other code", helpers)
		}
	}
}
