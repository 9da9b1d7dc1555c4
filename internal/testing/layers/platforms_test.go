package layers

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// Compiling or vetting for a platform takes a minute, nearly all of it for the libraries.
// Their declarations are enough to check the judge's own code against.
func TestTheCodeTypeChecksOnTheOtherPlatforms(t *testing.T) {
	root, err := filepath.Abs(moduleRoot)
	if err != nil {
		t.Fatal(err)
	}
	parse := func(fset *token.FileSet, name string, source []byte) (*ast.File, error) {
		file, err := parser.ParseFile(fset, name, source, parser.SkipObjectResolution)
		if err == nil && !strings.HasPrefix(name, root+string(filepath.Separator)) {
			for _, declaration := range file.Decls {
				if function, ok := declaration.(*ast.FuncDecl); ok {
					function.Body = nil
				}
			}
		}
		return file, err
	}
	for _, system := range []string{"linux", "darwin"} {
		config := packages.Config{
			Dir: root, Env: append(os.Environ(), "GOOS="+system, "GOARCH=arm64", "CGO_ENABLED=0"), ParseFile: parse, Tests: true,
			Mode: packages.NeedName | packages.NeedImports | packages.NeedDeps | packages.NeedTypes | packages.NeedModule,
		}
		loaded, err := packages.Load(&config, "./cmd/judge", "./internal/base/subprocess", "./sandbox/internal/...")
		if err != nil || len(loaded) == 0 {
			t.Fatalf("%s: %d packages: %v", system, len(loaded), err)
		}
		for p := range packages.Postorder(loaded) {
			if p.Module != nil && p.Module.Main && !strings.HasSuffix(p.ID, ".test") && len(p.Errors) > 0 {
				t.Errorf("%s/arm64: %s: %v", system, p.ID, p.Errors)
			}
		}
	}
}
