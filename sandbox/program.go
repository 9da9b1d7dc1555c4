package sandbox

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/stdlib"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/sandbox/internal/codec"
	"github.com/fore-judge/fore/sandbox/internal/instrument"
	"github.com/fore-judge/fore/sandbox/internal/lower"
	"github.com/fore-judge/fore/sandbox/internal/progress"
	"github.com/fore-judge/fore/sandbox/internal/steps"
)

// Source is a package main that is known to type-check.
type Source struct {
	// Files mark the user's own text by line directives that name snippet.go.
	Files []string
	// Entries are the functions to be called. With none, the files declare main;
	// with some they do not, and they may call caseRand() *rand.Rand.
	Entries []Entry
	// CountSteps has the user's text count its loop iterations, calls and gotos.
	CountSteps bool
	// Mark, if set, names a func(int) bool to be declared, which returns true. See Executable.Marked.
	Mark string
	// Trace has each run give a Recording of the user's text, and of that which directives
	// name provided.go. It goes with neither CountSteps nor Mark, and Uninterpreted are then left out altogether.
	Trace bool
	// Interpret asks for the interpreter's form of the program too.
	Interpret bool
	// Uninterpreted are the indexes of Entries that only the compiled form will be asked to call.
	// The interpreter's form lacks them, and all that only they use, and so starts sooner.
	Uninterpreted []int
}

// Entry is a function of a Source whose parameters and results are plain data.
type Entry = codec.Entry

// Program is ready to be loaded. It is plain data, so that it can be built in
// another process.
type Program struct {
	Files   []string
	Entries []value.Signature
	// Lowered is the interpreter's form, unless Declined says why there is none.
	Lowered  string
	Declined *Stop
	// Concurrent says that the source may start goroutines.
	Concurrent bool
	// Sites are the counters of a program from WithCounters.
	Sites []progress.Site
	// Traced is nil unless the source had Trace.
	Traced *instrument.Table
}

// Build completes a source with its harness, and lowers it if asked. It cannot
// be cancelled, so untrusted source belongs in a process that can be killed.
func Build(source Source) (Program, error) {
	program := Program{Files: slices.Clone(source.Files), Concurrent: gosource.StartsGoroutines(source.Files...)}
	prefix := gosource.FreePrefix(source.Files...)
	if source.Mark != "" {
		program.Files = append(program.Files, markSource(source.Mark))
	}
	if (source.CountSteps || source.Mark != "") && len(source.Entries) == 0 {
		checked, err := check(program.Files)
		if err != nil {
			return Program{}, err
		}
		program.Files = steps.ReportAtExit(program.Files, checked.fset, checked.files, checked.pkg, checked.info, prefix)
	}
	for i := 0; source.CountSteps && i < len(program.Files); i++ {
		var err error
		if program.Files[i], err = steps.Instrument(program.Files[i], prefix+"steps"); err != nil {
			return Program{}, fmt.Errorf("adding the step counter: %w", err)
		}
	}
	for _, entry := range source.Entries {
		signature, err := value.SignatureOf(entry.Signature)
		if err != nil {
			return Program{}, err
		}
		program.Entries = append(program.Entries, signature.With(entry.Effects))
	}
	if source.Trace {
		return program.traced(source, prefix)
	}
	var err error
	if source.Interpret {
		err = program.lower(slices.Concat(program.Files, source.harness(prefix, source.Uninterpreted)))
	}
	program.Files = append(program.Files, source.harness(prefix, nil)...)
	return program, err
}

// harness is no file for a source with a main of its own.
func (s Source) harness(prefix string, leftOut []int) (files []string) {
	if len(s.Entries) == 0 {
		return nil
	}
	withCaseRand := slices.ContainsFunc(s.Files, func(file string) bool { return strings.Contains(file, "caseRand") })
	return []string{codec.Harness(s.Entries, leftOut, prefix, withCaseRand)}
}

func (p *Program) lower(files []string) error {
	checked, err := check(files)
	if err == nil {
		p.Lowered, p.Declined = lowerOrDecline(checked.fset, checked.files, checked.pkg, checked.info)
	}
	return err
}

type checkedFiles struct {
	fset  *token.FileSet
	files []*ast.File
	pkg   *types.Package
	info  *types.Info
}

func check(texts []string) (c checkedFiles, err error) {
	c = checkedFiles{fset: token.NewFileSet(), files: make([]*ast.File, len(texts)), info: stdlib.NewInfo()}
	for i, text := range texts {
		if c.files[i], err = parser.ParseFile(c.fset, fmt.Sprintf("file%d.go", i), text, parser.SkipObjectResolution); err != nil {
			return c, fmt.Errorf("parsing the assembled program: %w", err)
		}
	}
	config := stdlib.Config()
	config.Importer = stdlib.ImporterFunc(importWithGuest)
	if c.pkg, err = config.Check("main", c.fset, c.files, c.info); err != nil {
		return c, fmt.Errorf("checking the assembled program: %w", err)
	}
	return c, nil
}

// lowerOrDecline turns even a fault of the lowering into a decline, since the
// compiler can still give the verdict.
func lowerOrDecline(fset *token.FileSet, files []*ast.File, pkg *types.Package, info *types.Info) (lowered string, stop *Stop) {
	defer func() {
		if fault := recover(); fault != nil {
			lowered, stop = "", declined(0, fmt.Sprintf("this program (%v)", fault), "")
		}
	}()
	lowered, err := lower.Program(fset, files, pkg, info)
	if unsupported, ok := errors.AsType[*lower.Unsupported](err); ok {
		line := 0
		if unsupported.Pos.Filename == gosource.UserFile {
			line = unsupported.Pos.Line
		}
		return "", declined(line, unsupported.Construct, unsupported.Advice)
	}
	if err != nil {
		return "", declined(0, "this program ("+err.Error()+")", "")
	}
	return lowered, nil
}
