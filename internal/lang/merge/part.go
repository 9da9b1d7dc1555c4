package merge

import (
	"go/ast"
	"go/build/constraint"
	"go/parser"
	"go/token"
	"math"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
)

// part is a parsed File, with the changes that joining calls for.
type part struct {
	File
	// packageName is empty if the file has no package clause.
	packageName string
	tree        *ast.File
	// base is the position of Text's first byte.
	base  token.Pos
	edits gosource.Edits
	// added holds origin.added, by line.
	added map[int][]int
}

func parse(file File) (*part, error) {
	p, clause := &part{File: file, added: map[int][]int{}}, "package main;"
	for t := range gosource.Tokens(file.Text) {
		if t.Kind == token.PACKAGE {
			clause = ""
		}
		if t.Kind != token.COMMENT {
			break
		}
	}
	var err error
	if p.tree, err = parser.ParseFile(token.NewFileSet(), "", clause+file.Text, parser.ParseComments); err != nil {
		return nil, err
	}
	if p.base = p.tree.FileStart + token.Pos(len(clause)); clause == "" {
		p.packageName = p.tree.Name.Name
	}
	return p, nil
}

func (p *part) offset(pos token.Pos) int { return int(pos - p.base) }

func (p *part) place(pos token.Pos) Place {
	before := p.Text[:p.offset(pos)]
	return Place{p.Name, 1 + strings.Count(before, "\n"), len(before) - strings.LastIndex(before, "\n")}
}

// blank puts spaces in place of some text and a semicolon after it, so that the rest keeps its place.
func (p *part) blank(from, to token.Pos) {
	start, end := p.offset(from), p.offset(to)
	if rest := strings.TrimLeft(p.Text[end:], " \t"); strings.HasPrefix(rest, ";") {
		end = len(p.Text) - len(rest) + 1
	}
	spaces := []byte(p.Text[start:end])
	for i := range spaces {
		if spaces[i] != '\n' {
			spaces[i] = ' '
		}
	}
	p.edits.Replace(start, end, string(spaces))
}

// writeBody adds all but the build constraint, the package clause and the imports.
func (p *part) writeBody(b *builder) {
	firstDeclared := math.MaxInt
	if p.packageName != "" {
		p.blank(p.tree.Package, p.tree.Name.End())
	}
	for _, group := range p.tree.Comments {
		for _, comment := range group.List {
			if comment.Pos() < p.tree.Package && constraint.IsGoBuild(comment.Text) {
				p.blank(comment.Pos(), comment.End())
			}
		}
	}
	for _, decl := range p.tree.Decls {
		if imports, ok := decl.(*ast.GenDecl); ok && imports.Tok == token.IMPORT {
			p.blank(imports.Pos(), imports.End())
		} else if firstDeclared == math.MaxInt {
			firstDeclared = p.place(decl.Pos()).Line
		}
	}
	for i, line := range strings.Split(strings.TrimRight(p.edits.Apply(p.Text), "\n"), "\n") {
		// Only the head's blank lines can go. A later one may be inside a raw string.
		if i+1 >= firstDeclared || strings.TrimSpace(line) != "" {
			b.add(line, origin{Place{p.Name, i + 1, 1}, p.added[i+1]})
		}
	}
}
