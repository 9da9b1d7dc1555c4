package stdlib_test

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// The interpreter folds constants, finds fields by position and calls functions as the embedded types describe them,
// but in the library of the release that built the judge. So that release may add to them, and must change nothing.
func TestThisReleaseKeepsWhatTheEmbeddedTypesSay(t *testing.T) {
	const declined = "const unicode.Version " // by package lower, wherever it differs
	toolchain := toolchainImporter(t)
	for _, path := range stdlib.All() {
		if path == stdlib.Testing || path == "runtime" {
			continue // The first is the judge's own, and the interpreter has only a few functions of the second.
		}
		embedded, err := stdlib.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		current, err := toolchain.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		kept := factsAbout(current)
		for fact := range factsAbout(embedded) {
			if !kept[fact] && !strings.HasPrefix(fact, declined) {
				t.Errorf("no longer true: %s", fact)
			}
		}
	}
}

func toolchainImporter(t *testing.T) types.Importer {
	args := append([]string{"list", "-export", "-f", "{{.ImportPath}}={{.Export}}"}, stdlib.All()...)
	listing, err := exec.CommandContext(t.Context(), "go", args...).Output()
	if err != nil {
		t.Fatal(err)
	}
	archives := map[string]string{}
	for line := range strings.Lines(string(listing)) {
		path, archive, _ := strings.Cut(strings.TrimSpace(line), "=")
		archives[path] = archive
	}
	return importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(archives[path]) })
}

func factsAbout(pkg *types.Package) map[string]bool {
	facts := map[string]bool{}
	note := func(format string, args ...any) {
		facts[strings.ReplaceAll(fmt.Sprintf(format, args...), "interface{}", "any")] = true
	}
	for _, member := range pkg.Scope().Names() {
		object, name := pkg.Scope().Lookup(member), pkg.Path()+"."+member
		if !object.Exported() {
			continue
		}
		switch object := object.(type) {
		case *types.Const:
			note("const %s %s = %s", name, object.Type(), object.Val().ExactString())
		case *types.TypeName:
			typ := object.Type()
			if types.Comparable(typ) {
				note("type %s is comparable", name)
			}
			if record, ok := typ.Underlying().(*types.Struct); ok {
				for i := range record.NumFields() {
					if field := record.Field(i); field.Exported() {
						note("field %d of %s is %s %s", i, name, field.Name(), field.Type())
					}
				}
			} else {
				note("type %s %s", name, withoutParameterNames(typ.Underlying()))
			}
			for method := range types.NewMethodSet(types.NewPointer(typ)).Methods() {
				if method.Obj().Exported() {
					note("method %s.%s %s", name, method.Obj().Name(), withoutParameterNames(method.Type()))
				}
			}
		default:
			note("%s %s", name, withoutParameterNames(object.Type()))
		}
	}
	return facts
}

func withoutParameterNames(t types.Type) string {
	signature, ok := t.(*types.Signature)
	if !ok {
		return t.String()
	}
	var text strings.Builder
	for _, tuple := range []*types.Tuple{signature.Params(), signature.Results()} {
		var parts []string
		for v := range tuple.Variables() {
			parts = append(parts, withoutParameterNames(v.Type()))
		}
		text.WriteString("(" + strings.Join(parts, ", ") + ")")
	}
	return fmt.Sprintf("func%s variadic=%v", &text, signature.Variadic())
}
