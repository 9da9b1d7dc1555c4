package workspace

import (
	"fmt"
	"go/parser"
	"path"
	"slices"
	"strings"

	"golang.org/x/tools/go/ast/astutil"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/lang/stdlib"
)

const (
	module       = "solution"
	solutionFile = "solution.go"
	// blankFile holds one expression, which no Go file can.
	blankFile = "solution.txt"
	testFile  = "solution_test.go"
	// puzzleFolder holds a blank's tests, where the go command leaves them alone until they are filled in.
	puzzleFolder = "testdata"
)

// A File has a slash-separated name within the workspace.
type File struct {
	Name string
	Data []byte
}

// EditedFile returns the name of the file that the solver edits.
func EditedFile(w apiv1.Workspace) string {
	switch {
	case w.Blank:
		return blankFile
	case w.TestedSignature != "":
		return testFile
	}
	return solutionFile
}

// Files returns a workspace's files. PageURL is where the problem is on the site.
func Files(w apiv1.Workspace, pageURL string) ([]File, error) {
	files, err := goFiles(w)
	if err != nil {
		return nil, err
	}
	files = append(files, streamFiles(w)...)
	images, err := imageFiles(w.Images)
	if err != nil {
		return nil, err
	}
	var packages []supportPackage
	if !usesTestFiles(w) {
		packages = expectPackages()
	}
	if w.Blank {
		for i := range files {
			files[i].Name = path.Join(puzzleFolder, files[i].Name)
		}
		files = append(files, File{blankFile, []byte(blankHeading + strings.TrimSpace(w.Starter) + "\n")}, File{testFile, blankTest()})
		packages = append(packages, ownPackage("blank"))
	}
	for _, p := range packages {
		copied, err := p.files()
		if err != nil {
			return nil, err
		}
		files = append(files, copied...)
	}
	goMod := fmt.Sprintf("module %s\n\ngo %s\n", module, strings.TrimPrefix(stdlib.GoVersion, "go"))
	return append(slices.Concat(files, images), File{"go.mod", []byte(goMod)}, File{"README.md", readme(w, pageURL)}), nil
}

func goFiles(w apiv1.Workspace) ([]File, error) {
	if usesTestFiles(w) {
		return packageFiles(w)
	}
	units, files, err := parseUnits(w)
	if err != nil {
		return nil, err
	}
	link(units)
	for _, u := range units {
		switch u.name {
		case solutionFile:
		case testFile:
			astutil.AddImport(u.fset, u.File, "testing")
			// A solver may well declare an expect of their own, which would clash.
			astutil.AddNamedImport(u.fset, u.File, "judgetest", module+"/internal/expect")
		default:
			u.dropUnusedImports()
		}
		data, err := u.formatAs("main")
		if err != nil {
			return nil, fmt.Errorf("%s: %w", u.name, err)
		}
		files = append(files, File{u.name, data})
	}
	return files, nil
}

// parseUnits returns a starter that does not parse as a finished file, since it may be meant not to.
func parseUnits(w apiv1.Workspace) (units []unit, finished []File, err error) {
	if err := checkExpressions(w.Tests); err != nil && w.Program == nil {
		return nil, nil, err
	}
	if w.Blank {
		expression, _ := parse("var _ = " + w.Starter) // It need not parse to be screened.
		if err := expression.screen(snippetLibrary()); err != nil {
			return nil, nil, fmt.Errorf("the server's code for %s was refused: %w", blankFile, err)
		}
	}
	usesRand := mentionsCaseRand(w)
	for _, piece := range []struct {
		name, text     string
		hidden, wanted bool
	}{
		{solutionFile, w.Starter, false, !w.Blank},
		{"provided.go", w.Provided, false, w.Provided != ""},
		{"helpers.go", w.Helpers, true, w.Helpers != ""},
		{"caserand.go", caseRandSource, true, usesRand},
		{"driver_test.go", w.Driver, true, w.Driver != ""},
		{"checker_test.go", w.Checker, true, w.Checker != ""},
		{testFile, testSource(w, usesRand), false, true},
	} {
		if !piece.wanted {
			continue
		}
		s, err := parse(piece.text)
		if err != nil && piece.name == solutionFile {
			finished = append(finished, File{solutionFile, []byte(s.text)})
			err = s.screen(snippetLibrary())
		} else if err == nil {
			units = append(units, unit{piece.name, s, piece.hidden})
			err = s.screen(snippetLibrary())
		}
		if err != nil {
			return nil, nil, fmt.Errorf("the server's code for %s was refused: %w", piece.name, err)
		}
	}
	return units, finished, nil
}

// checkExpressions makes sure that what goes into the test file stays in its place there.
func checkExpressions(tests []apiv1.WorkspaceTest) error {
	for i, test := range tests {
		pieces := append(slices.Clone(test.Args), test.Expr)
		for _, result := range test.Results {
			if result.Want != "" {
				pieces = append(pieces, result.Type, result.Want)
			}
		}
		for _, piece := range pieces {
			if _, err := parser.ParseExpr(piece); err != nil {
				return fmt.Errorf("the server's test %d was refused: %w", i+1, err)
			}
		}
	}
	return nil
}

func mentionsCaseRand(w apiv1.Workspace) bool {
	return strings.Contains(w.Provided+w.Helpers+w.Driver+w.Checker, randName) ||
		slices.ContainsFunc(w.Tests, func(t apiv1.WorkspaceTest) bool { return strings.Contains(t.Expr, randName) })
}
