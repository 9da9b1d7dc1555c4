package snippet

import (
	"crypto/sha256"
	"encoding/hex"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
)

type place struct{ line, column int }

// meaning is what an identifier stands for, whatever it is called.
type meaning struct {
	declared  place  // where the snippet declares it, or else
	canonical string // its full name
	qualifier bool   // it names a package
}

// fingerprint hashes the tokens of each declaration, with the snippet's own
// names numbered as they first appear there and imported ones spelled in full.
// The order of declarations counts as layout.
func (a *assembly) fingerprint(syntax Syntax, c checked) string {
	meanings := a.meanings(c)
	var outlines []string
	for _, declaration := range gosource.Declarations(syntax.Text) {
		if declaration[0].Kind != token.IMPORT {
			outlines = append(outlines, outline(declaration, meanings))
		}
	}
	slices.Sort(outlines)
	sum := sha256.Sum256([]byte(strings.Join(outlines, "\n")))
	return hex.EncodeToString(sum[:16])
}

func outline(declaration []gosource.Token, meanings map[place]meaning) string {
	var words []string
	numbers := map[place]int{}
	for i := 0; i < len(declaration); i++ {
		t := declaration[i]
		switch m, known := meanings[place{t.Line, t.Column}]; {
		case !known:
			words = append(words, t.Text)
		case m.qualifier:
			i++ // and its dot, which a dot import would not have
		case m.canonical != "":
			words = append(words, m.canonical)
		default:
			if numbers[m.declared] == 0 {
				numbers[m.declared] = len(numbers) + 1
			}
			words = append(words, "$"+strconv.Itoa(numbers[m.declared]))
		}
	}
	return strings.Join(words, " ")
}

func (a *assembly) meanings(c checked) map[place]meaning {
	meanings := map[place]meaning{}
	placeOf := func(pos token.Pos) place {
		position := a.fset.Position(pos)
		return place{position.Line, position.Column}
	}
	for _, names := range []map[*ast.Ident]types.Object{c.info.Defs, c.info.Uses} {
		for name, obj := range names {
			if !a.isUsers(name.Pos()) {
				continue
			}
			var m meaning
			switch _, isPackage := obj.(*types.PkgName); {
			case obj == nil: // the variable of a type switch
				m.declared = placeOf(name.Pos())
			case isPackage:
				m.qualifier = true
			case obj.Pkg() == c.pkg && a.isUsers(obj.Pos()):
				m.declared = placeOf(obj.Pos())
			case obj.Pkg() == nil:
				m.canonical = obj.Name()
			default:
				m.canonical = obj.Pkg().Path() + "." + obj.Name()
			}
			meanings[placeOf(name.Pos())] = m
		}
	}
	return meanings
}
