package program

import (
	"path"
	"strings"

	"github.com/fore-judge/fore/internal/problem/spec"
)

const (
	// maxCases bounds the cases that come from files, and the items of a list.
	maxCases   = 1000
	maxVisible = 200
	maxName    = 120
)

// item is a test that is written out, or else a pattern for the files of some.
type item struct {
	spec.Test
	stdin   spec.Literal
	pattern string
}

func (i *item) shape(d *spec.Decoder) spec.Shape {
	var stdout spec.Literal
	written := d.Object([]spec.Key{
		{Name: "stdin", Shape: d.Verbatim(&i.stdin), Doc: "The program's input."},
		{Name: "stdout", Shape: d.Verbatim(&stdout).Then(func(spec.Literal) { i.Want = &stdout }), Doc: "What it must print."},
		{Name: "name", Shape: d.Line(&i.Name, maxName), Doc: "What the test is about."},
		d.GroupKey(&i.Group),
	})
	return spec.Either(written, d.Filled(d.Text(&i.pattern))).Then(func(l spec.Literal) { i.Key = l.Key })
}

// caseLoader turns items into tests whose one argument is the input.
type caseLoader struct {
	*spec.Decoder
	p *spec.Problem
	// seen holds the inputs that are cases already.
	seen map[string]bool
}

func (l caseLoader) load(items []item) (tests []spec.Test) {
	for _, i := range items {
		if i.pattern != "" {
			tests = append(tests, l.fromFiles(i)...)
			continue
		}
		i.stdin.Kind = spec.StringLiteral // It may be left out.
		i.Args = []spec.Literal{i.stdin}
		if i.Want == nil && l.needsAnswers() && !l.Blames(i.Key+".stdout") {
			l.Fail(i.Key+".stdout", "this key is required, since there is no reference to give it")
		}
		l.checkSize(i.Test)
		tests = append(tests, i.Test)
	}
	return tests
}

func (l caseLoader) needsAnswers() bool {
	return l.p.Reference.IsZero() && l.p.Checker == "" && !l.Blames("reference")
}

// fromFiles passes over a file that an earlier item stands for, so that hidden may name the folder that holds the samples.
func (l caseLoader) fromFiles(i item) (tests []spec.Test) {
	names, inputs := l.Find(i.Key, i.pattern), 0
	for _, name := range names {
		if !strings.EqualFold(path.Ext(name), ".in") {
			continue
		}
		if inputs++; l.seen[name] {
			continue
		}
		if l.seen[name] = true; len(l.seen) > maxCases {
			l.Fail(i.Key, "a problem may have at most %d cases in files", maxCases)
			return tests
		}
		if test, ok := l.fromFile(i.Key, name); ok {
			tests = append(tests, test)
		}
	}
	if inputs == 0 && len(names) > 0 {
		l.Fail(i.Key, "%q stands for no .in file; each case is a file such as 1.in, with 1.ans beside it", i.pattern)
	}
	return tests
}

func (l caseLoader) fromFile(key, name string) (test spec.Test, ok bool) {
	test = spec.Test{Key: key, Name: strings.TrimSuffix(name, path.Ext(name))}
	input, ok := l.FileText(key, name, true)
	test.Args = []spec.Literal{input}
	for _, extension := range []string{".ans", ".ANS"} {
		if l.HasFile(test.Name + extension) {
			answer, read := l.FileText(key, test.Name+extension, false)
			test.Want = &answer
			l.checkSize(test)
			return test, ok && read
		}
	}
	if l.needsAnswers() {
		l.Fail(key, "%q has no %q beside it, and there is no reference to give the answer", name, path.Base(test.Name)+".ans")
		return test, false
	}
	return test, ok
}

func (l caseLoader) checkSize(test spec.Test) {
	if limit := l.p.Limits.Output; limit > 0 && test.Want != nil && len(test.Want.Text) > limit {
		l.Fail(test.Key, "%s is longer than limits.output lets a program print", strings.TrimSuffix("the answer of "+test.Name, " of "))
	}
}
