// Package kattis reads packages in the Kattis problem package format, legacy or
// current, as programs. Packages in use mix the two, so both spellings of a
// setting are read whatever version a package claims.
package kattis

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/problem/importer"
	"github.com/fore-judge/fore/internal/problem/spec"
)

const metadataFile = "problem.yaml"

// Read reads one package, as a folder or a zip, or a folder of packages.
func Read(source string) (problems []*importer.Problem, _ error) {
	source, err := filepath.Abs(source)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(source)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		p, err := readZip(source)
		return []*importer.Problem{p}, err
	}
	found := []string{metadataFile}
	if !importer.Exists(os.DirFS(source), metadataFile) {
		found, _ = fs.Glob(os.DirFS(source), "*/"+metadataFile) // The pattern is sound.
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("%s is no Kattis package: it has no %s", source, metadataFile)
	}
	for _, name := range found {
		dir := filepath.Dir(filepath.Join(source, name))
		// A package may link its files to each other, but not to anything outside it.
		root, err := os.OpenRoot(dir)
		if err != nil {
			return nil, err
		}
		problems = append(problems, readPackage(filepath.Base(dir), root.FS()))
		root.Close()
	}
	return problems, nil
}

// pack is one package on its way to being a problem.
type pack struct {
	*importer.Problem
	metadata
	folder fs.FS
}

func readPackage(name string, folder fs.FS) *importer.Problem {
	p := &pack{Problem: importer.New(name), folder: folder}
	if err := p.read(); err != nil && p.Refusal == "" {
		p.Refusal = fmt.Sprintf("It cannot be read: %v. Mend that, and import it again.", err)
	}
	return p.Problem
}

func (p *pack) read() error {
	if err := readYAML(p.folder, metadataFile, &p.metadata); err != nil {
		return err
	}
	for _, other := range []string{"interactive", "multi-pass", "submit-answer"} {
		if p.is(other) {
			p.Refusal = fmt.Sprintf("It is of type %s, and Fore gives a program one fixed input and reads one output. "+
				"Set it as a function problem, with a driver that plays the judge's part.", other)
			return nil
		}
	}
	p.YAML = importer.File{Kind: "program", Difficulty: string(spec.Medium)}
	p.YAML.SetTags(p.Keywords.words())
	p.credit()
	p.noteWhatIsLeft()
	return errors.Join(p.readStatement(), p.readLimits(), p.readData(), p.readSubmissions())
}

func (p *pack) is(problemType string) bool {
	return slices.Contains(p.Type.words(), problemType) || slices.Contains(p.Validation.words(), problemType)
}

func (p *pack) hasOwnValidator() bool {
	return p.is("custom") || importer.Exists(p.folder, "output_validator") ||
		len(p.Validation) == 0 && p.Version != "" && !strings.HasPrefix(p.Version, "legacy") && importer.Exists(p.folder, "output_validators")
}

func (p *pack) noteWhatIsLeft() {
	if p.hasOwnValidator() {
		p.Note("Its output validator is a program of its own, which Fore does not run, so output is compared with the answers instead. " +
			"If more than one output can be right, write the validator in Go under checker.")
	}
	for _, left := range [][2]string{
		{"include/go", "The files in include/go are not added to submissions. Put their declarations under provided."},
		{"include/default", "The files in include/default are not added to submissions. Put what solvers need in the statement."},
		{"graders", "Its own grader is not run. Check the weights under groups."},
		{"static_validator", "Its static validator is not run. See whether forbid and require can say the same."},
	} {
		if importer.Exists(p.folder, left[0]) {
			p.Note("%s", left[1])
		}
	}
	if attached := p.filesIn("attachments"); len(attached) > 0 {
		p.Note("Solvers do not get %s. Put what they need in the statement.", importer.Few(attached))
	}
	if p.AllowFileWriting {
		p.Note("It lets submissions write files, which the jail does not. Make sure that it can be solved without.")
	}
	if languages := p.Languages.words(); len(languages) > 0 && !slices.Contains(languages, "all") && !slices.Contains(languages, "go") {
		p.Note("It is meant for %s only. Make sure that it makes sense in Go.", importer.Few(languages))
	}
	if p.EmbargoUntil != "" {
		p.Note("It must not be public before %s, and Fore does not hold it back. Serve it only from then on.", p.EmbargoUntil)
	}
}

// filesIn lists the files directly in a folder, which need not exist.
func (p *pack) filesIn(dir string) (names []string) {
	entries, _ := fs.ReadDir(p.folder, dir)
	for _, entry := range entries {
		if !entry.IsDir() && !isIgnored(entry.Name()) {
			names = append(names, path.Join(dir, entry.Name()))
		}
	}
	return names
}

// isIgnored reports a name that the format says is no part of a package.
func isIgnored(name string) bool { return strings.ContainsAny(name[:1], ".-") }

// readSubmissions carries over the example submissions and the template that are in Go.
func (p *pack) readSubmissions() (err error) {
	var solutions importer.Solutions
	for _, verdict := range []string{"accepted", "wrong_answer", "run_time_error", "time_limit_exceeded", "rejected"} {
		list := &solutions.Rejected
		if verdict == "accepted" {
			list = &solutions.Accepted
		}
		entries, _ := fs.ReadDir(p.folder, "submissions/"+verdict) // Only accepted must exist, and it need hold no Go.
		for _, entry := range entries {
			name := path.Join("submissions", verdict, entry.Name())
			switch code, err := p.readGo(append(p.filesIn(name), name)); {
			case err != nil:
				p.Note("The submission %s was left out: %v.", name, err)
			case code != "" && len(*list) < spec.MaxSolutions:
				*list = append(*list, code)
			}
		}
	}
	if len(solutions.Accepted)+len(solutions.Rejected) > 0 {
		p.YAML.Solutions = &solutions
	}
	if len(solutions.Accepted) == 0 {
		p.Note("None of its accepted submissions is in Go. Add one under solutions, so that judge check can prove that the limits allow one.")
	}
	p.YAML.Starter, err = p.readGo(p.filesIn("attachments/templates/go"))
	return err
}

func (p *pack) readGo(names []string) (importer.Block, error) {
	code, err := importer.ReadGo(p.folder, slices.DeleteFunc(names, func(name string) bool { return path.Ext(name) != ".go" }))
	return importer.Block(p.withConstants(string(code))), err
}
