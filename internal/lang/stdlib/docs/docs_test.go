package docs_test

import (
	"go/types"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/stdlib"
	"github.com/fore-judge/fore/internal/lang/stdlib/docs"
)

func TestEveryAllowedFunctionIsDocumented(t *testing.T) {
	allowance := snippet.Allow(nil, true)
	for _, importPath := range allowance.Imports() {
		pkg, err := stdlib.Import(importPath)
		if err != nil {
			t.Fatal(err)
		}
		if own := docs.Of(types.NewPkgName(0, nil, pkg.Name(), pkg)).Text; !strings.HasPrefix(own, "Package "+pkg.Name()) {
			t.Errorf("%s begins %.40q", importPath, own)
		}
		for _, name := range pkg.Scope().Names() {
			if function, ok := pkg.Scope().Lookup(name).(*types.Func); ok && function.Exported() && allowance.Object(function) != (docs.Of(function).Text != "") {
				t.Errorf("%s.%s: allowed is %v, and its text %.40q", importPath, name, allowance.Object(function), docs.Of(function).Text)
			}
		}
	}
	for _, name := range types.Universe.Names() {
		obj := types.Universe.Lookup(name)
		if _, isFunction := obj.(*types.Builtin); docs.Of(obj).Text == "" || isFunction != strings.HasPrefix(docs.Declaration(name), "func "+name+"(") {
			t.Errorf("%s has %q and %.40q", name, docs.Declaration(name), docs.Of(obj).Text)
		}
	}
}

func TestCommentsBecomePlainText(t *testing.T) {
	entry := docs.Entry{Text: docs.Plain("Read fills a [Buffer], e.g. a\nnew one. It blocks.\n\n# Use\n\n\tif ok {\n\t\tRead()\n\t}\n\nDeprecated: do not.\n")}
	if want := "Read fills a Buffer, e.g. a new one. It blocks.\n\nUse\n\n\tif ok {\n\t\tRead()\n\t}\n\nDeprecated: do not."; entry.Text != want {
		t.Errorf("got %q", entry.Text)
	}
	if entry.Summary() != "Read fills a Buffer, e.g. a new one." || !entry.Deprecated() {
		t.Errorf("got %q, deprecated: %v", entry.Summary(), entry.Deprecated())
	}
	if long := docs.Plain(strings.Repeat("A paragraph.\n\n", 1000)); len(long) > 1300 || !strings.HasSuffix(long, "A paragraph.\n\n…") {
		t.Errorf("a long comment gave %d bytes", len(long))
	}
}
