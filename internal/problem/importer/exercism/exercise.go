package exercism

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing/fstest"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/problem/importer"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// config is an exercise's config.json.
type config struct {
	Authors, Contributors []string
	Source                string
	SourceURL             string `json:"source_url"`
	Files                 struct{ Solution, Example, Exemplar []string }
}

// configName finds an exercise's settings: as a track keeps them, or as Exercism's command downloads them.
func configName(folder fs.FS) string {
	for _, name := range []string{".meta/config.json", ".exercism/config.json"} {
		if importer.Exists(folder, name) {
			return name
		}
	}
	return ""
}

// exercise is one exercise's folder on its way to being a problem.
type exercise struct {
	*importer.Problem
	config
	folder fs.FS
}

func (t track) readExercise(dir string) *importer.Problem {
	p := importer.New(filepath.Base(dir))
	root, err := os.OpenRoot(dir)
	if err == nil {
		defer root.Close()
		err = (&exercise{Problem: p, folder: root.FS()}).read(t)
	}
	if err != nil && p.Refusal == "" {
		p.Refusal = fmt.Sprintf("It cannot be read: %v. Mend that, and import it again.", err)
	}
	return p
}

func (e *exercise) read(t track) error {
	if err := readJSON(e.folder, configName(e.folder), &e.config); err != nil {
		return err
	}
	listed := t.listed[e.Slug]
	e.YAML = importer.File{
		Title: cmp.Or(listed.Name, cases.Title(language.English).String(strings.ReplaceAll(e.Slug, "-", " "))),
		Kind:  "go-tests", Difficulty: string(listed.difficulty()), Track: listed.track, Order: listed.order,
	}
	e.YAML.SetTags(slices.Concat(listed.Concepts, listed.Practices))
	if listed.Status == "deprecated" || listed.Status == "wip" {
		e.Note("Exercism marks it %q, and does not offer it. Delete its folder if you do not want it either.", listed.Status)
	}
	e.credit(t.license)
	return errors.Join(e.readDocs(), e.readGo())
}

func (e *exercise) credit(license string) {
	e.YAML.SetAuthors(e.Authors)
	source := "From " + importer.Link("Exercism's Go track", site+"/tracks/go/exercises/"+e.Slug)
	if len(e.Authors) > 0 {
		source += ", by " + importer.Literal(importer.List(e.Authors))
	}
	if len(e.Contributors) > 0 {
		source += ", with " + importer.Literal(importer.List(e.Contributors))
	}
	source += "."
	if e.Source != "" || e.SourceURL != "" {
		source += " Source: " + importer.Link(e.Source, e.SourceURL)
	}
	e.YAML.Source = importer.Block(source)
	if license == "" {
		e.Note("No LICENSE was found above it. Import it from inside its track, or set license yourself.")
		return
	}
	// A licence such as MIT asks that its whole text go with every copy.
	e.Problem.Files["LICENSE"] = []byte(license)
	name, _, _ := strings.Cut(strings.TrimSpace(license), "\n")
	if owner := regexp.MustCompile(`(?m)^Copyright .*`).FindString(license); owner != "" && owner != name {
		name += ". " + owner
	}
	e.YAML.License = plaintext.Shorten(name, spec.MaxSentence-1)
}

// readGo takes the files as go test would, since a config.json can leave some out.
func (e *exercise) readGo() error {
	names, err := fs.Glob(e.folder, "*.go")
	if err != nil {
		return err
	}
	var provided []string
	for _, name := range names {
		switch {
		case strings.ContainsAny(name[:1], "._") || slices.Contains(e.config.Files.Solution, name):
		case strings.HasSuffix(name, "_test.go"):
			text, err := importer.ReadText(e.folder, name)
			if err != nil {
				return err
			}
			e.Problem.Files[name], e.YAML.Tests = []byte(text), append(e.YAML.Tests, name)
		default:
			provided = append(provided, name)
		}
	}
	if !slices.ContainsFunc(e.YAML.Tests, func(name string) bool { return declaresTest().Match(e.Problem.Files[name]) }) {
		e.Refusal = "It has no tests. Add some and import it again or, if writing them is the exercise, start it with judge new --kind write-tests."
	}
	files := e.config.Files
	var errs [3]error
	e.YAML.Starter, errs[0] = importer.ReadGo(e.folder, files.Solution)
	e.YAML.Reference, errs[2] = importer.ReadGo(e.folder, slices.DeleteFunc(slices.Concat(files.Example, files.Exemplar),
		func(name string) bool { return !importer.Exists(e.folder, name) }))
	e.YAML.Provided, errs[1] = e.readProvided(provided)
	if e.YAML.Reference == "" {
		e.Note("It came with no example solution. Write one under reference, so that the tests can be proved.")
	}
	return errors.Join(errs[:]...)
}

// readProvided adds to the named files whatever the example takes from the tests.
func (e *exercise) readProvided(names []string) (importer.Block, error) {
	files := fstest.MapFS{}
	for _, name := range names {
		text, err := importer.ReadText(e.folder, name)
		if err != nil {
			return "", err
		}
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	wanted := borrowedNames(string(e.YAML.Reference))
	for _, name := range e.YAML.Tests {
		if tests, borrowed := splitBorrowed(e.Problem.Files[name], wanted); borrowed != nil {
			e.Problem.Files[name], files[name], names = tests, &fstest.MapFile{Data: borrowed}, append(names, name)
			e.Note("Its example uses declarations from %s. They were moved to provided, since a solution cannot see the tests.", name)
		}
	}
	return importer.ReadGo(files, names)
}

var declaresTest = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^func (Test|Example|Fuzz)`) })
