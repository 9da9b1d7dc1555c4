// Package gotests is the kind of problem that ordinary _test.go files grade.
package gotests

import (
	_ "embed"
	"fmt"
	"slices"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/problem/spec"
)

const maxItems = 50

// Kind is the kind "go-tests".
type Kind struct {
	// The items of the two keys, and the files that they stand for.
	visibleItems, hiddenItems []string
	visible, hidden           []testFile
	starter                   string
}

// New returns the kind.
func New() kind.Kind { return &Kind{} }

// Name implements spec.Kind.
func (*Kind) Name() string { return "go-tests" }

// Claims implements spec.Kind. A file must name this kind.
func (*Kind) Claims(*spec.Problem) bool { return false }

//go:embed scaffold.tmpl
var scaffold string

// Scaffold implements spec.Kind.
func (*Kind) Scaffold() string { return scaffold }

// Keys implements spec.Kind.
func (k *Kind) Keys(d *spec.Decoder, p *spec.Problem) []spec.Key {
	item := func(into *string) spec.Shape { return d.Filled(d.Text(into)) }
	return []spec.Key{
		{Name: "tests", Shape: spec.List(d, &k.visibleItems, maxItems, item), Doc: "The visible test files: each a name, a pattern or a folder beside this file, or Go text."},
		{Name: "hidden", Shape: spec.List(d, &k.hiddenItems, maxItems, item), Doc: "The test files that only a submission meets, given in the same way."},
		{Name: "reference", Shape: d.Code(&p.Reference.Source), Doc: "A solution in Go."},
		d.LeakKey(p),
	}
}

// Load implements spec.Kind.
func (k *Kind) Load(d *spec.Decoder, p *spec.Problem) {
	k.starter = p.Starter
	k.hidden = readFiles(d, "hidden", k.hiddenItems)
	// A pattern for the visible files must not publish a hidden one.
	k.visible = slices.DeleteFunc(readFiles(d, "tests", k.visibleItems), func(f testFile) bool {
		return slices.ContainsFunc(k.hidden, func(hidden testFile) bool { return hidden.name == f.name })
	})
	if len(k.visible) == 0 && !d.Blames("tests") && !d.Blames("tests[0]") {
		d.Fail("tests", "needs at least one visible test file")
	}
	p.Page = spec.Page{EditorLabel: "Your code", Note: "Your code is in the same package as the tests. Its package clause and imports are optional."}
	for _, f := range k.visible {
		p.Page.TestFiles = append(p.Page.TestFiles, spec.File{Name: f.name, Data: []byte(f.text)})
	}
}

// Digest implements spec.Kind. Comments count, as they hold what examples must
// print, and so does the starter, which shows what a solution may add to provided types.
func (k *Kind) Digest() string {
	files := []spec.File{{Name: fmt.Sprint(len(k.visible)), Data: []byte(k.starter)}}
	for _, f := range slices.Concat(k.visible, k.hidden) {
		files = append(files, spec.File{Data: []byte(f.text)})
	}
	return spec.DigestOf(files...)
}
