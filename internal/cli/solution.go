package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/api/workspace"
	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/merge"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// A solution is the code in a file, or in a folder's files.
type solution struct {
	// name is how messages name it.
	name, code string
	// merged is nil unless the code comes from several files.
	merged *merge.Snippet
}

// readSolution reads a file, standard input or a folder. Of a folder it leaves out the problem's own
// code: what judge get wrote, and copies of the given files.
func readSolution(cmd *cobra.Command, path string, given []spec.File) (solution, error) {
	if info, err := os.Stat(path); path == "-" || err != nil || !info.IsDir() {
		code, err := readSource(cmd, path)
		return solution{name: sourceName(path), code: code}, err
	}
	marker, _ := workspace.ReadMarker(path) // Any folder will do.
	paths, err := workspace.SolutionFiles(path, marker)
	if err != nil {
		return solution{}, err
	}
	var files []merge.File
	for _, path := range paths {
		code, err := readSource(cmd, path)
		if err != nil {
			return solution{}, err
		}
		files = append(files, merge.File{Name: path, Text: gosource.Clean(code)})
	}
	if own := slices.DeleteFunc(slices.Clone(files), func(f merge.File) bool { return isCopy(f, given) }); len(own) > 0 {
		files = own
	}
	return joinFiles(path, files)
}

func isCopy(file merge.File, given []spec.File) bool {
	return slices.ContainsFunc(given, func(g spec.File) bool {
		return filepath.Base(g.Name) == filepath.Base(file.Name) && gosource.Clean(plaintext.Tidy(string(g.Data))) == file.Text
	})
}

// joinFiles gives a file that cannot be Go alone, for the judge to say why.
func joinFiles(folder string, files []merge.File) (solution, error) {
	for _, file := range files {
		if len(files) == 1 || len(file.Text) > snippet.MaxBytes {
			return solution{name: file.Name, code: file.Text}, nil
		}
	}
	merged, err := merge.Files(files)
	if broken, ok := errors.AsType[merge.Broken](err); ok {
		return solution{name: broken.Name, code: broken.Text}, nil
	} else if err != nil {
		return solution{}, exitError{exitFault, err}
	}
	if len(merged.Code) > snippet.MaxBytes {
		return solution{}, exitError{exitFault, fmt.Errorf("the %d files in %s are together longer than the limit of %d KiB", len(files), folder, snippet.MaxBytes>>10)}
	}
	return solution{folder, merged.Code, merged}, nil
}

// locate turns a result's places in the merged code into places in the files.
func (s solution) locate(result model.Result) model.Result {
	if s.merged == nil {
		return result
	}
	pattern := `^Line \d+: `
	if result.Verdict != model.WrongAnswer && result.Verdict != model.Accepted {
		pattern += `|\bon line \d+` // In a wrong answer, that would be a line of the output.
	}
	mention := regexp.MustCompile(pattern)
	reword := func(message string) string { return mention.ReplaceAllStringFunc(message, s.rewordLine) }
	result.Message = reword(result.Message)
	for i := range result.Tests {
		result.Tests[i].Message = reword(result.Tests[i].Message)
	}
	for i := range result.OwnTests {
		result.OwnTests[i].Message = reword(result.OwnTests[i].Message)
	}
	for i := range result.Diagnostics {
		d := &result.Diagnostics[i]
		if d.Message = reword(d.Message); d.Line > 0 {
			at := s.merged.Locate(d.Line, d.Column)
			d.File, d.Line, d.Column = at.File, at.Line, at.Column
		}
	}
	return result
}

// rewordLine turns "Line 12: " into "b.go:3: ", and "on line 12" into "at b.go:3".
func (s solution) rewordLine(mention string) string {
	line, _ := strconv.Atoi(strings.Trim(mention, "Lline o:")) // Only digits are left.
	at := s.merged.Locate(line, 1)
	if strings.HasPrefix(mention, "on") {
		return fmt.Sprintf("at %s:%d", at.File, at.Line)
	}
	return fmt.Sprintf("%s:%d: ", at.File, at.Line)
}
