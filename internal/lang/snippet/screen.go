package snippet

import (
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/stdlib"
)

func at(t gosource.Token, origin, message string) Diagnostic {
	return Diagnostic{Line: t.Line, Column: t.Column, Origin: origin, Message: message}
}

// screenText refuses what is too long, too deep or not text, before it is parsed.
func screenText(source Source, maxBytes int) *Rejection {
	if len(source.Text) > maxBytes {
		return reject(atStart(source.Name, "the code is longer than the limit of %d KiB", maxBytes>>10))
	}
	if _, err := plaintext.Decode([]byte(source.Text)); err != nil {
		flaw, _ := errors.AsType[*plaintext.Error](err)
		return reject(Diagnostic{Line: flaw.Line, Column: 1, Origin: source.Name, Message: "this line " + flaw.Cause})
	}
	depth := 0
	for t := range gosource.Tokens(source.Text) {
		if depth = max(depth+t.Nesting(), 0); depth > MaxNesting {
			return reject(at(t, source.Name, fmt.Sprintf("brackets are nested more than %d deep", MaxNesting)))
		}
	}
	return nil
}

func screen(source Source) *Rejection { return screenUpTo(source, MaxBytes) }

// screenUpTo also refuses comments that instruct the compiler.
func screenUpTo(source Source, maxBytes int) *Rejection {
	if rejection := screenText(source, maxBytes); rejection != nil {
		return rejection
	}
	var found []Diagnostic
	for t := range gosource.Tokens(source.Text) {
		if t.Kind == token.COMMENT && isDirective(t.Text) {
			found = append(found, at(t, source.Name, "compiler directives are not allowed: "+strings.Fields(t.Text)[0]))
		}
	}
	return forbid(found...)
}

// Without a colon, "//line up the dice" is only a comment.
func isDirective(comment string) bool {
	return strings.HasPrefix(comment, "//go:") || strings.HasPrefix(comment[2:], "line ") && strings.Contains(comment, ":")
}

func (a *assembly) screenImports(file *ast.File, alsoAllowed ...string) *Rejection {
	var found []Diagnostic
	for _, spec := range file.Imports {
		switch importPath := pathOf(spec); {
		case importPath == "C":
			found = append(found, a.diagnose(spec.Path.Pos(), "cgo is not allowed"))
		case !stdlib.IsAllowed(importPath) && !slices.Contains(alsoAllowed, importPath):
			found = append(found, a.diagnose(spec.Path.Pos(), "package %q is not allowed; snippets may import %s",
				importPath, strings.Join(append([]string{stdlib.Summary()}, alsoAllowed...), ", ")))
		}
	}
	return forbid(found...)
}
