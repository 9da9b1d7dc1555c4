package snippet_test

import (
	"testing"

	"github.com/fore-judge/fore/internal/lang/snippet"
)

func TestPackagesThatAreAllowedInPart(t *testing.T) {
	const double = "\nfunc Double(n int) int { return n }"
	const leak = "var leak json.UnmarshalTypeError\n"
	wantVerdicts(t, asks("func Double(n int) int"), map[string]string{
		"var _, _, _, _ = os.Stdin.Read, os.Stderr.WriteString, os.Exit, reflect.DeepEqual" + double: "ok",
		leak + "var _ = leak.Type.Kind().String()" + double:                                          "ok",
		"var _ = os.Open" + double:                    "forbidden :1:12: os.Open is not allowed; of package os, snippets may use only Stdin, Stdout, Stderr, Exit",
		"import . `os`\nvar _ = Args" + double:        "forbidden :2:9: os.Args is not allowed",
		"import r `reflect`\nvar _ r.Type" + double:   "forbidden :2:9: reflect.Type is not allowed",
		"var _ = os.Stdout.Close" + double:            "forbidden :1:19: the method Close is not allowed",
		leak + "var _ = leak.Type.Method(0)" + double: "forbidden :2:9: values of package reflect",
		leak + "func f[M any](interface{ Method(int) M }) {}\nfunc init() { f(leak.Type) }" + double: "forbidden :3:15: values of package reflect",
	})
}

func TestOwnNamesThatAreAlsoPackages(t *testing.T) {
	contract := &snippet.Contract{
		Signature: "func Double(n int) int",
		Entries:   []snippet.Entry{{Func: "Double"}},
		Provided:  "type P struct{ Base int }\nfunc base(path P) int { return path.Base }",
		Helpers:   []snippet.Source{{Name: "helpers", Text: "var log P\nfunc helper(url P) int { return log.Base + url.Base }"}},
	}
	wantVerdicts(t, contract, map[string]string{
		"var path, url, hash P\nfunc Double(n int) int { return path.Base + url.Base + hash.Base }": "ok",
		"func Double(n int) int { log.Print(path.Base(`a`)); os := P{}; return os.Base }":           "ok",
	})
}
