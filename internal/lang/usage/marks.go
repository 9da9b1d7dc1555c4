package usage

import (
	"go/ast"
	"go/token"
	"slices"

	"github.com/fore-judge/fore/internal/lang/gosource"
)

// marker adds the marks of one construct.
type marker struct {
	*program
	call     string
	edits    map[*token.File]*gosource.Edits
	done     map[ast.Node]bool
	standing Standing
}

func (m *marker) markAll(construct Construct) {
	if slices.Contains(construct.Keywords, token.PACKAGE) || slices.Contains(construct.Keywords, token.IMPORT) {
		m.standing = Settled
		return
	}
	for _, file := range m.files {
		for node := range ast.Preorder(file) {
			if !m.isUsers(node.Pos()) {
				continue
			}
			if name, ok := node.(*ast.Ident); ok && construct.Covers(m.info.Uses[name]) {
				m.markUse(name)
			}
			for _, keyword := range keywordsOf(node) {
				if slices.Contains(construct.Keywords, keyword) {
					m.markKeyword(node, keyword)
				}
			}
		}
	}
}

// markKeyword puts the mark where the statement has done what it is for.
func (m *marker) markKeyword(node ast.Node, keyword token.Token) {
	if !m.counts(node) {
		return
	}
	switch node := node.(type) {
	case *ast.ForStmt:
		m.markAt(node.Body.Lbrace + 1)
	case *ast.RangeStmt:
		m.markAt(node.Body.Lbrace + 1)
	case *ast.SelectStmt:
		for _, clause := range node.Body.List {
			if clause := clause.(*ast.CommClause); clause.Comm != nil {
				m.markAt(clause.Colon + 1)
			}
		}
	case *ast.CommClause:
		m.markAt(node.Colon + 1)
	case *ast.CaseClause:
		m.markAt(node.Colon + 1)
	case *ast.IfStmt:
		if block, ok := node.Else.(*ast.BlockStmt); ok && keyword == token.ELSE {
			m.markAt(block.Lbrace + 1)
		} else if keyword == token.ELSE {
			m.markUse(node.Else)
		} else {
			m.markUse(node)
		}
	default:
		m.markUse(node)
	}
}

// markUse marks the smallest part of the program around a node that runs as a whole.
func (m *marker) markUse(node ast.Node) {
	if !m.counts(node) {
		return
	}
	for ; node != nil && !m.done[node]; node = m.parents[node] {
		m.done[node] = true
		if m.markWhole(node) {
			return
		}
	}
}

// markWhole reports false if the node is only a part of what can be marked.
func (m *marker) markWhole(node ast.Node) bool {
	switch parent := m.parents[node].(type) {
	case *ast.BinaryExpr:
		if (parent.Op == token.LAND || parent.Op == token.LOR) && parent.Y == node && !m.inConstant(parent) {
			// The comparison is untyped, and so fits any named bool.
			m.wrap(node, "("+m.call+" == true && (", "))")
			return true
		}
	case *ast.IfStmt:
		if parent.Else == node {
			m.wrap(node, "{"+m.call+";", "}")
			return true
		}
	case *ast.FuncDecl:
		if parent.Body != nil {
			m.markAt(parent.Body.Lbrace + 1)
		}
		return true
	case *ast.GenDecl:
		if _, topLevel := m.parents[parent].(*ast.File); topLevel {
			m.markUsesOf(node)
			return true
		}
	case *ast.File:
		if decl, ok := node.(*ast.GenDecl); ok {
			for _, spec := range decl.Specs {
				m.markUse(spec)
			}
		}
		return true
	}
	if m.standsInList(node) {
		m.markAt(node.Pos())
	}
	return m.standsInList(node)
}

// markUsesOf stands in for a package-level declaration, which matters only where it is used.
func (m *marker) markUsesOf(spec ast.Node) {
	for _, name := range namesOf(spec) {
		if !m.isUsers(name.Pos()) {
			m.standing = Settled // The problem's own code has put a blank there.
		}
		for _, use := range m.mentions[m.object(name)] {
			if m.isUsers(use.Pos()) {
				m.markUse(use)
			} else {
				m.standing = Settled
			}
		}
		if m.entries[name.Name] {
			m.standing = Settled
		}
	}
}

func namesOf(spec ast.Node) []*ast.Ident {
	switch spec := spec.(type) {
	case *ast.TypeSpec:
		return []*ast.Ident{spec.Name}
	case *ast.ValueSpec:
		return spec.Names
	}
	return nil
}

func (m *marker) markAt(pos token.Pos) { m.insert(pos, " "+m.call+";") }

func (m *marker) wrap(node ast.Node, before, after string) {
	m.insert(node.Pos(), before)
	m.insert(node.End(), after)
}

func (m *marker) insert(pos token.Pos, text string) {
	file := m.fset.File(pos)
	m.edits[file].Insert(file.Offset(pos), text)
	m.standing = max(m.standing, Watched)
}
