package advice

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"

	goanalysis "golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// finding is an analyzer's diagnostic, placed by byte offsets in the code as it was typed.
type finding struct {
	offset  int
	message string
	edits   []edit
	// imports are the specs that the edits need, such as `"slices"` or `slices0 "slices"`.
	imports []string
}

type edit struct {
	start, end int
	text       string
}

// analyze returns each check's findings in the snippet, in the order of their places. There are none
// if what is provided makes no sense without the hidden code, since analyzers rely on every type.
func analyze(setting *snippet.Setting) (map[string][]finding, error) {
	pkg, err := load(setting.Files)
	if err != nil || pkg.IllTyped {
		return nil, err
	}
	graph, err := checker.Analyze(analyzers(), []*packages.Package{pkg}, &checker.Options{Sequential: true})
	if err != nil {
		return nil, fmt.Errorf("running the analyzers: %w", err)
	}
	p := placer{setting, pkg.Syntax[0].FileStart}
	found := map[string][]finding{}
	for _, action := range graph.Roots {
		if action.Err != nil {
			return nil, fmt.Errorf("running the analyzer %s: %w", action.Analyzer.Name, action.Err)
		}
		var findings []finding
		for _, d := range action.Diagnostics {
			if f, ok := p.finding(d); ok {
				findings = append(findings, f)
			}
		}
		slices.SortStableFunc(findings, func(a, b finding) int { return cmp.Compare(a.offset, b.offset) })
		found[action.Analyzer.Name] = findings
	}
	return found, nil
}

// load does what packages.Load would, from the built-in types of the library instead of a toolchain.
func load(files []string) (*packages.Package, error) {
	config := stdlib.Config()
	pkg := &packages.Package{ID: "main", Name: "main", PkgPath: "main", Fset: token.NewFileSet(), TypesInfo: stdlib.NewInfo(), TypesSizes: config.Sizes}
	pkg.TypesInfo.FileVersions = map[*ast.File]string{}
	for i, text := range files {
		file, err := parser.ParseFile(pkg.Fset, fmt.Sprintf("file%d.go", i), text, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return nil, fmt.Errorf("parsing code for advice: %w", err)
		}
		for _, decl := range file.Decls {
			// The author's functions may call helpers that are left out.
			if function, ok := decl.(*ast.FuncDecl); ok && i > 0 {
				function.Body = nil
			}
		}
		pkg.Syntax = append(pkg.Syntax, file)
	}
	config.Error = func(err error) {
		if fault, _ := errors.AsType[types.Error](err); !fault.Soft {
			pkg.IllTyped = true
		}
	}
	pkg.Types, _ = config.Check("main", pkg.Fset, pkg.Syntax, pkg.TypesInfo) // Its errors went to config.Error.
	return pkg, nil
}

// placer turns positions in a Setting into offsets in the snippet.
type placer struct {
	*snippet.Setting
	fileStart token.Pos
}

func (p placer) offset(pos token.Pos) (int, bool) {
	inFile := int(pos - p.fileStart)
	return inFile - p.Shift, p.Start <= inFile && inFile <= p.End
}

// finding drops a diagnostic about the author's code, and a fix that would change any.
func (p placer) finding(d goanalysis.Diagnostic) (f finding, ok bool) {
	f.message = d.Message
	if f.offset, ok = p.offset(d.Pos); !ok || len(d.SuggestedFixes) == 0 {
		return f, ok
	}
	// Only stringintconv offers two, and its last keeps the meaning.
	for _, e := range d.SuggestedFixes[len(d.SuggestedFixes)-1].TextEdits {
		start, startsInside := p.offset(e.Pos)
		end, endsInside := p.offset(cmp.Or(e.End, e.Pos))
		switch {
		case startsInside && endsInside:
			f.edits = append(f.edits, edit{start, end, string(e.NewText)})
		case int(e.Pos-p.fileStart) == p.NewImports:
			f.imports = append(f.imports, strings.TrimSpace(string(e.NewText)))
		default:
			return finding{offset: f.offset, message: f.message}, true
		}
	}
	return f, true
}
