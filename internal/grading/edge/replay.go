package edge

import (
	_ "embed"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
)

//go:embed choices.go
var choicesFile string

// The functions of ReplaySource. StartChoices(chance *rand.Rand, given []int) returns a generator's r,
// and MadeChoices() then gives the choices that it made, and their bounds.
const (
	StartChoices = prefix + "startChoices"
	MadeChoices  = prefix + "madeChoices"
)

// ReplaySource is Source for a program in which a generator's choices are recorded and given back.
// The author's texts must go through WithBounds.
func (l *Linker) ReplaySource() string {
	source := l.Source()
	for name, chooser := range map[string]string{"Int": "chooseInt", "Size": "chooseInt", "Uniform": "chooseInt", "Float": "chooseFloat"} {
		if start := strings.Index(source, "func "+prefix+name+"("); start >= 0 {
			body := start + strings.Index(source[start:], "{") + 1
			source = source[:body] + " if n, chosen := " + prefix + chooser + "(r, lo, hi, " + prefix + name + "); chosen { return n };" + source[body:]
		}
	}
	return WithBounds(source) + choicesSource()
}

// choicesSource is choices.go without its imports, and with the prefix on the names that it declares.
func choicesSource() string {
	parsed, _ := gosource.Parse(choicesFile) // The compiler has parsed it.
	var names []string
	var text strings.Builder
	for _, decl := range parsed.Root.(*ast.File).Decls[1:] {
		text.WriteString(parsed.TextOf(decl) + "\n")
		if tokens := gosource.Declarations(parsed.TextOf(decl))[0]; tokens[1].Kind == token.IDENT {
			names = append(names, tokens[1].Text)
		}
	}
	var edits gosource.Edits
	for t := range gosource.Tokens(text.String()) {
		if t.Kind == token.IDENT && slices.Contains(names, t.Text) {
			edits.Insert(t.Offset, prefix)
		}
	}
	return edits.Apply(text.String())
}

// WithBounds has each bounded draw in a text announce its bound, which a source of random bits cannot otherwise know.
func WithBounds(text string) string {
	announcers := map[string]string{
		"IntN": "expectBelow[int]", "Int32N": "expectBelow[int32]", "Int64N": "expectBelow[int64]",
		"UintN": "expectBelow[uint]", "Uint32N": "expectBelow[uint32]", "Uint64N": "expectBelow[uint64]",
		"Perm": "expectShuffle", "Shuffle": "expectShuffle",
	}
	tokens := slices.Collect(gosource.Tokens(text))
	var edits gosource.Edits
	for i := 2; i+2 < len(tokens); i++ {
		announcer := announcers[tokens[i].Text]
		if announcer == "" || tokens[i-1].Kind != token.PERIOD || tokens[i-2].Text == "rand" || tokens[i+1].Kind != token.LPAREN {
			continue
		}
		end := i + 2
		for depth := 0; end+1 < len(tokens) && (depth > 0 || tokens[end].Kind != token.COMMA && tokens[end].Kind != token.RPAREN); end++ {
			depth += tokens[end].Nesting()
		}
		// With no argument, it is a method of the author's own.
		if end > i+2 {
			edits.Insert(tokens[i+2].Offset, prefix+announcer+"(")
			edits.Insert(tokens[end].Offset, ")")
		}
	}
	return edits.Apply(text)
}
