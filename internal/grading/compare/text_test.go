package compare

import (
	"strings"
	"testing"
)

func TestText(t *testing.T) {
	tokens, exact, near := TextRules{}, TextRules{Exact: true}, TextRules{Absolute: 1e-3, Relative: 1e-6}
	long := strings.Repeat("7", 100)
	for _, test := range []struct {
		rules              TextRules
		got, want, message string
	}{
		{tokens, " 1\t2\r\n\n3", "1 2 3\n", ""},
		{tokens, "\n", "", ""},
		{tokens, "1\n2 4\n", "1\n2 3\n", `Line 2, token 2: got "4", want "3".`},
		{tokens, "1.0", "1", `Line 1, token 1: got "1.0", want "1".`},
		{tokens, "yes", "YES", `Line 1, token 1: got "yes", want "YES".`},
		{tokens, "1\n", "1\n2\n", `The output ends too soon: want "2" next, on line 2.`},
		{tokens, "1 2", "1", `Line 1, token 2: got "2", want the end of the output.`},
		{tokens, long + "1", long + "2", `Line 1, token 1: got "…777777777777777777771", want "…777777777777777777772".`},
		{exact, "a\n", "a", ""},
		{exact, "a", "a", ""},
		{exact, "a\n\n", "a", `Line 1 differs in the white space after a token: got "\n", want "".`},
		{exact, "a", "a\n", `Line 1 differs in the white space after a token: got "", want "\n".`},
		{exact, "\n", "", `Line 1 differs in the white space at its start: got "\n", want "".`},
		{exact, "a\n b\n", "a\nb\n", `Line 2 differs in the white space at its start: got " ", want "".`},
		{exact, "a\n", "a b\n", `The output ends too soon: want "b" next, on line 1.`},
		{TextRules{Exact: true, AnyCase: true, Absolute: 0.1}, "Yes 1.05\n", "yES 1\n", ""},
		{near, "3.14000e-2 1000000.5", "0.0314 1e6", ""},
		{near, "0.033", "0.0314", `Line 1, token 1: got "0.033", want "0.0314".`},
		{near, "NaN", "1", `Line 1, token 1: got "NaN", want "1".`},
		{near, "0x1p0", "1", `Line 1, token 1: got "0x1p0", want "1".`},
		{near, "1e999", "2e999", `Line 1, token 1: got "1e999", want "2e999".`},
	} {
		message := ""
		if difference := Text(test.got, test.want, test.rules); difference != nil {
			message = difference.Message
		}
		if message != test.message {
			t.Errorf("Text(%q, %q, %+v) says %q, want %q", test.got, test.want, test.rules, message, test.message)
		}
	}
}
