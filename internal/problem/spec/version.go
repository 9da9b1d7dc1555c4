package spec

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"go/token"
	"io"
	"slices"
	"strconv"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/reference"
)

// version hashes what can change a verdict. Wording, comments and layout cannot,
// so editing them rejudges nothing.
func version(p *Problem) string {
	h := sha256.New()
	hashCode(h, p.Signature, p.Provided, p.Helpers, p.Driver, p.Generate, p.Reference.Source, p.Checker)
	fmt.Fprintf(h, "%q %q\n", p.Reference.Native, reference.Source(p.Reference.Native))
	fmt.Fprintf(h, "%q %q\n", slices.Sorted(slices.Values(p.Forbid)), slices.Sorted(slices.Values(p.Require)))
	fmt.Fprintf(h, "%d %v %v\n", p.Cases, p.Compare, p.Limits)
	for _, tests := range [][]Test{p.Tests, p.Hidden} {
		fmt.Fprintln(h, "tests", len(tests))
		for _, t := range tests {
			fmt.Fprintln(h, t.Args, t.Want == nil, t.Want)
			hashCode(h, t.Expr)
		}
	}
	if p.Random != nil {
		for _, set := range p.Random.Sets {
			fmt.Fprintln(h, "set", set.Args, set.Samples)
		}
		for _, c := range p.Random.Checks {
			fmt.Fprintln(h, "check", c.Kind, c.Within, c.Between)
			hashCode(h, c.Expr, c.When, c.Uniform, c.Weights, c.Size, c.Trials, c.Chance, c.Mean, c.SD, c.Min, c.Max)
		}
	}
	if len(p.Groups) > 0 {
		for _, g := range p.Groups {
			fmt.Fprintf(h, "%q %v %q %t\n", g.Name, g.Weight, g.Tests, g.Generated)
		}
		for _, t := range slices.Concat(p.Tests, p.Hidden) {
			fmt.Fprintln(h, p.GroupsOf(t.Name, t.Group))
		}
	}
	if p.NoLeaks {
		fmt.Fprintln(h, "no leaks")
	}
	if isConcurrent(p) {
		// Solutions that an older judge accepted without the race detector must meet it.
		fmt.Fprintln(h, "no races")
	}
	if len(p.Changes) > 0 || p.Prints {
		fmt.Fprintf(h, "%q %t\n", p.Changes, p.Prints)
	}
	hashInputs(h, p)
	if p.Kind != nil {
		fmt.Fprint(h, p.Kind.Digest())
	}
	return hex.EncodeToString(h.Sum(nil)[:16])
}

func isConcurrent(p *Problem) bool {
	texts := []string{p.Provided, p.Helpers, p.Driver, p.Reference.Source}
	for _, t := range slices.Concat(p.Tests, p.Hidden) {
		texts = append(texts, t.Expr)
	}
	return gosource.StartsGoroutines(texts...)
}

// hashCode hashes tokens, less the commas and semicolons that only line breaks call for. Stored
// versions depend on the form, which is that of a []string under %q.
func hashCode(h io.Writer, texts ...string) {
	for _, text := range texts {
		line, lastAt := append(make([]byte, 0, 2*len(text)+4), '['), 0
		var last token.Token
		for tok, literal := range goTokens(text) {
			if (tok == token.RBRACE || tok == token.RPAREN) && (last == token.SEMICOLON || last == token.COMMA) {
				line = line[:lastAt]
			}
			if literal == "" || tok == token.SEMICOLON {
				literal = tok.String()
			}
			if last, lastAt = tok, len(line); lastAt > 1 {
				line = append(line, ' ')
			}
			if tok.IsOperator() || tok.IsKeyword() {
				line = append(append(append(line, '"'), literal...), '"')
			} else {
				line = strconv.AppendQuote(line, literal)
			}
		}
		_, _ = h.Write(append(line, "]\n"...)) // A hash takes all that it is given.
	}
}
