// Package edge holds the helpers that a problem's generator, rules, situations
// and large cases may call as edge.Int and so on. The judge never calls them: a
// Linker copies the source of those that are used into the author's program.
package edge

import (
	"embed"
	"go/ast"
	"go/token"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/fore-judge/fore/internal/lang/gosource"
)

//go:embed numbers.go lists.go text.go rules.go
var files embed.FS

const (
	qualifier = "edge"
	// prefix is as long as "edge.", so that columns stay right.
	prefix = qualifier + "_"
)

// declarations holds each helper's source by its name.
var declarations = sync.OnceValue(func() map[string]string {
	all := map[string]string{}
	entries, _ := files.ReadDir(".") // Embedded files can be read, and the compiler has parsed them.
	for _, entry := range entries {
		text, _ := files.ReadFile(entry.Name())
		source, _ := gosource.Parse(string(text))
		ast.Inspect(source.Root, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				all[node.Name.Name] = source.TextOf(node)
				return false
			case *ast.ValueSpec:
				all[node.Names[0].Name] = "const " + source.TextOf(node)
			}
			return true
		})
	}
	return all
})

// Names lists the helpers that an author may use.
func Names() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(declarations())), func(name string) bool { return !token.IsExported(name) })
}

// Linker gathers the helpers that some texts use.
type Linker struct {
	shadowed bool
	used     []string
}

// NewLinker is given the author's other declarations. A variable of theirs named edge hides the helpers.
func NewLinker(declared ...string) *Linker {
	l := &Linker{}
	for _, text := range declared {
		for _, tokens := range gosource.Declarations(text) {
			l.shadowed = l.shadowed || tokens[0].Kind == token.VAR && hasOwnEdge(tokens)
		}
	}
	return l
}

// Link returns a text whose helpers have the names that Source declares. One
// that has something of its own named edge stays as it is.
func (l *Linker) Link(text string) string {
	if l.shadowed || !strings.Contains(text, qualifier+".") {
		return text
	}
	tokens := slices.Collect(gosource.Tokens(text))
	if hasOwnEdge(tokens) {
		return text
	}
	var edits gosource.Edits
	for i, t := range tokens[:max(0, len(tokens)-2)] {
		if name := tokens[i+2]; isEdge(tokens, i) && token.IsExported(name.Text) && declarations()[name.Text] != "" {
			edits.Replace(t.Offset, name.Offset, prefix)
			l.use(name.Text)
		}
	}
	return edits.Apply(text)
}

func isEdge(tokens []gosource.Token, i int) bool {
	return tokens[i].Text == qualifier && (i == 0 || tokens[i-1].Kind != token.PERIOD)
}

func hasOwnEdge(tokens []gosource.Token) bool {
	for i := range tokens {
		if isEdge(tokens, i) && (i+1 == len(tokens) || tokens[i+1].Kind != token.PERIOD) {
			return true
		}
	}
	return false
}

func (l *Linker) use(name string) {
	if !slices.Contains(l.used, name) {
		l.used = append(l.used, name)
	}
}

// Source declares the helpers that the linked texts use, and those that these use in turn.
func (l *Linker) Source() string {
	var source strings.Builder
	for i := 0; i < len(l.used); i++ {
		text, previous := declarations()[l.used[i]], token.ILLEGAL
		var edits gosource.Edits
		for t := range gosource.Tokens(text) {
			if declarations()[t.Text] != "" && previous != token.PERIOD {
				edits.Insert(t.Offset, prefix)
				l.use(t.Text)
			}
			previous = t.Kind
		}
		source.WriteString(edits.Apply(text) + "\n")
	}
	return source.String()
}

// Reword gives a compiler's message about linked text in the author's own terms.
func Reword(message string) string {
	if message == "undefined: "+qualifier {
		return message + "; its helpers are " + strings.Join(Names(), ", ") +
			", and serve only under generate, valid, cover and large, where nothing else is named edge"
	}
	if !strings.Contains(message, prefix) {
		return message
	}
	for _, name := range Names() {
		message = strings.ReplaceAll(message, prefix+name, qualifier+"."+name)
	}
	return message
}
