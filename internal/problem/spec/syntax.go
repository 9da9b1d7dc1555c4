package spec

import (
	"cmp"
	"errors"
	"regexp"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
)

// document reads normalised text as one YAML value.
func (d *Decoder) document(text string) (root Literal, ok bool) {
	// The parser is not ours, and the text may be a stranger's.
	defer func() {
		if cause := recover(); cause != nil {
			d.failAt(Position{}, "the file is not valid YAML (%v)", cause)
			ok = false
		}
	}()
	faultsBefore := len(d.faults)
	structure, blocks := d.liftBlocks(text)
	if len(d.faults) > faultsBefore {
		return Literal{}, false
	}
	tokens := lexer.Tokenize(structure)
	if !d.withinLimits(tokens) {
		return Literal{}, false
	}
	dropped := findDropped(tokens, structure)
	file, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if err != nil {
		d.syntaxFault(err, structure)
		return Literal{}, false
	}
	body := d.soleBody(file)
	if body == nil {
		return Literal{}, false
	}
	return buildTree(d, body, blocks, dropped)
}

func (d *Decoder) soleBody(file *ast.File) (body ast.Node) {
	for _, doc := range file.Docs {
		if doc.Body == nil || doc.Body.Type() == ast.DirectiveType {
			continue
		}
		if body != nil {
			d.failAt(positionOf(doc.Body.GetToken()), "a second YAML document starts here; a file holds only one")
			break
		}
		body = doc.Body
	}
	if body == nil {
		d.failAt(Position{}, "the file is empty")
	}
	return body
}

func positionOf(t *token.Token) Position {
	if t == nil || t.Position == nil {
		return Position{}
	}
	return Position{Line: t.Position.Line, Column: t.Position.Column}
}

// needsQuotes matches a line whose value YAML would not read as plain text.
var needsQuotes = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[ -]*(?:(\w+): +|- )(?:\[\w*\]\w|[*&!@%` + "`" + `]|"[^"]*" *[^ #:]|[^\[{"'].*: )`)
})

const quoteAdvice = `text that contains ": " or starts with punctuation needs quotes or a | block`

func (d *Decoder) syntaxFault(err error, text string) {
	var yamlErr yaml.Error
	if !errors.As(err, &yamlErr) {
		d.failAt(Position{}, "invalid YAML: %v", err)
		return
	}
	at, message := positionOf(yamlErr.GetToken()), yamlErr.GetMessage()
	if lines := strings.Split(text, "\n"); at.Line >= 1 && at.Line <= len(lines) {
		advice := firstAdvice(lineCauses, lines[at.Line-1])
		if match := needsQuotes().FindStringSubmatch(lines[at.Line-1]); match != nil {
			at.Key, advice = match[1], cmp.Or(advice, "; "+quoteAdvice)
		}
		message += advice
	}
	d.failAt(at, "invalid YAML: %s", message)
}
