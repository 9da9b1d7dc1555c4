package snippet

import (
	"go/ast"
	"go/format"
	"go/token"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/lang/gosource"
)

// Syntax is a snippet's text with its tree.
type Syntax struct {
	Text string
	// Root is a file, or the expression that fills a blank.
	Root ast.Node
	// Base is the position of Text's first byte.
	Base token.Pos
}

// tidy undoes what saving and pasting do to code. What is too long is left to be refused.
func tidy(code string) string {
	if code = plaintext.Tidy(code); len(code) > MaxFileBytes {
		return code
	}
	return gosource.Clean(code)
}

// Parse reads declarations or one expression, without checking types.
func Parse(code string) (Syntax, *Rejection) {
	code = tidy(code)
	if rejection := screenText(Source{Text: code}, MaxBytes); rejection != nil {
		return Syntax{}, rejection
	}
	a := newAssembly()
	_, syntax, rejection := a.parseSnippet(code)
	if rejection == nil {
		return syntax, nil
	}
	if _, syntax, notExpr := a.parseExpr(gosource.UserFile, code); notExpr == nil {
		return syntax, nil
	}
	return Syntax{}, rejection
}

func (a *assembly) parseSnippet(code string) (*part, Syntax, *Rejection) {
	directive, text := placeAt(gosource.UserFile, 1, 1), WithoutPackageClause(code)
	user, rejection := a.parse(directive + text)
	if rejection != nil {
		return nil, Syntax{}, rejection
	}
	return user, Syntax{Text: text, Root: user.file, Base: user.base + token.Pos(len(directive))}, nil
}

// Format lays a snippet out as gofmt does.
func Format(code string) (string, *Rejection) {
	if _, rejection := Parse(code); rejection != nil {
		return "", rejection
	}
	// Above a fragment, gofmt would keep the empty line where a fence was.
	formatted, err := format.Source([]byte(strings.TrimLeft(tidy(code), "\n")))
	if err != nil {
		return "", reject(atStart("", "%v", err))
	}
	return string(formatted), nil
}
