// Package program is the kind of problem whose solution is a whole program,
// which reads standard input and is judged by what it prints.
package program

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/grading/calls"
	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/problem/spec"
)

const signature = "func main()"

// Kind is the kind "program".
type Kind struct {
	rules compare.TextRules
	// tests and hidden are the items of those lists, as they were written.
	tests, hidden []item
}

// New returns the kind.
func New() kind.Kind { return &Kind{} }

// Name implements spec.Kind.
func (*Kind) Name() string { return "program" }

// Claims implements spec.Kind. A program is recognised before its keys are read.
func (*Kind) Claims(*spec.Problem) bool { return false }

// Recognizes implements spec.Recognizer.
func (*Kind) Recognizes(file spec.Literal) bool {
	tests := slices.Concat(file.Get("tests").Items, file.Get("hidden").Items)
	has := func(keys ...string) bool {
		return slices.ContainsFunc(tests, func(test spec.Literal) bool {
			return slices.ContainsFunc(keys, func(key string) bool { return test.Get(key).Kind != spec.NullLiteral })
		})
	}
	return has("stdin", "stdout") || isMain(file.Get("signature").Text) && !has("args", "expr", "want")
}

func isMain(text string) bool {
	return slices.Contains([]string{"funcmain()", "funcmain(){}"}, strings.Join(strings.Fields(text), ""))
}

// Digest implements spec.Kind. The cases are the problem's Tests and Hidden, which every Version covers.
func (k *Kind) Digest() string { return fmt.Sprint("program ", k.rules) }

//go:embed scaffold.tmpl
var scaffold string

// Scaffold implements spec.Kind.
func (*Kind) Scaffold() string { return scaffold }

const starter = `package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	defer out.Flush()

	var word string
	fmt.Fscan(in, &word)
	fmt.Fprintln(out, "TODO", word)
}
`

// NewSuite implements kind.Kind.
func (k *Kind) NewSuite(ctx context.Context, engines kind.Engines, p *spec.Problem) (kind.Suite, error) {
	const idle = signature + " {}"
	return calls.NewSuite(ctx, engines, p, calls.Plan{
		Streams:  &calls.Streams{Rules: k.rules},
		Starter:  cmp.Or(p.Starter, starter),
		StandIns: append(calls.ReferenceStandIn(p), calls.StandIn{Key: "signature", Code: idle}),
		Cheats: func(d kind.Description) []calls.Cheat {
			return append(k.echoCheat(d), calls.Cheat{Name: "printing nothing", Code: idle})
		},
	})
}

// echoCheat is no cheat where the visible tests ask for their input back.
func (k *Kind) echoCheat(d kind.Description) []calls.Cheat {
	if !slices.ContainsFunc(d.Examples, func(e kind.Example) bool {
		return e.Wants == nil || compare.Text(e.Args[0].Text, e.Wants[0].Text, k.rules) != nil
	}) {
		return nil
	}
	return []calls.Cheat{{
		Name: "the input", Code: signature + " { io.Copy(os.Stdout, os.Stdin) }",
		Warning: "a program that prints its input back is accepted; if that is wrong, make the checker stricter",
	}}
}
