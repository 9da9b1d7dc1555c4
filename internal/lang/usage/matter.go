package usage

import (
	"go/ast"
	"go/types"
	"slices"
)

// matters reports whether a node names a variable that matters, changes the flow of
// the function that it is in, or does something that can be seen from outside.
func (p *program) matters(root ast.Node) bool {
	found := false
	p.walk(root, func(node ast.Node, inLiteral bool) {
		switch node := node.(type) {
		case *ast.ReturnStmt:
			found = found || !inLiteral
		case *ast.BranchStmt:
			found = found || !inLiteral && (node.Label != nil || !isLoop(root))
		case *ast.Ident:
			obj := p.object(node)
			found = found || p.working[obj] || p.acts(obj)
		}
	})
	return found
}

func isLoop(node ast.Node) bool {
	switch node.(type) {
	case *ast.ForStmt, *ast.RangeStmt:
		return true
	}
	return false
}

// walk visits what a node does. It leaves out discarded values and lists of parameters, and says what is in a function literal.
func (p *program) walk(root ast.Node, visit func(node ast.Node, inLiteral bool)) {
	literalEnd := root.Pos()
	ast.Inspect(root, func(node ast.Node) bool {
		if _, isType := node.(*ast.FuncType); node == nil || isType || p.isDiscarded(node) {
			return false
		}
		visit(node, node.Pos() < literalEnd)
		if _, ok := node.(*ast.FuncLit); ok {
			literalEnd = max(literalEnd, node.End())
		}
		return true
	})
}

// acts reports whether naming an object may have an effect beyond the variables that are named with it.
func (p *program) acts(obj types.Object) bool {
	switch {
	case obj == nil:
		return false
	case obj.Pkg() == nil:
		return slices.Contains([]string{"panic", "recover", "print", "println"}, obj.Name())
	case obj.Pkg() != p.pkg:
		return slices.Contains([]string{"fmt", "log", "os", "time", "math/rand", "math/rand/v2", "testing"}, obj.Pkg().Path())
	}
	_, isVariable := obj.(*types.Var)
	_, isFunction := obj.(*types.Func)
	return isVariable && isGlobal(obj) || isFunction && (p.acting[obj] || !isGlobal(obj) || !p.isUsers(obj.Pos()))
}

// findActing finds the snippet's functions that act, themselves or through those that they call.
func (p *program) findActing() {
	p.acting = map[types.Object]bool{}
	for grew := true; grew; {
		grew = false
		for _, file := range p.files {
			for _, decl := range file.Decls {
				function, ok := decl.(*ast.FuncDecl)
				if !ok || function.Body == nil || !p.isUsers(function.Pos()) || p.acting[p.object(function.Name)] {
					continue
				}
				p.walk(function.Body, func(node ast.Node, _ bool) {
					if name, ok := node.(*ast.Ident); ok && p.acts(p.object(name)) {
						p.acting[p.object(function.Name)], grew = true, true
					}
				})
			}
		}
	}
}

// findWorking finds the local variables, constants and types that matter: parameters and
// results, what is returned, and whatever shares a statement with something that matters.
func (p *program) findWorking() {
	p.working = map[types.Object]bool{}
	var statements []ast.Node
	for _, file := range p.files {
		for node := range ast.Preorder(file) {
			if field, ok := node.(*ast.Field); ok && !p.isStructField(field) {
				for _, name := range field.Names {
					p.working[p.object(name)] = true
				}
			} else if clause, ok := node.(*ast.CaseClause); ok && p.info.Implicits[clause] != nil {
				p.working[p.info.Implicits[clause]] = true
			} else if p.standsInList(node) && p.isUsers(node.Pos()) {
				statements = append(statements, node)
			}
		}
	}
	delete(p.working, nil)
	for before := -1; before != len(statements); {
		before = len(statements)
		slices.Reverse(statements) // Variables lead to each other in both directions.
		statements = slices.DeleteFunc(statements, func(statement ast.Node) bool {
			matters := p.matters(statement)
			if matters {
				p.putToWork(statement)
			}
			return matters
		})
	}
}

func (p *program) isStructField(field *ast.Field) bool {
	_, is := p.parents[p.parents[field]].(*ast.StructType)
	return is
}

// putToWork takes the locals of a statement, but not those of the statements under it, which stand for themselves.
func (p *program) putToWork(statement ast.Node) {
	var nested ast.Node
	p.walk(statement, func(node ast.Node, inLiteral bool) {
		if nested != nil && node.Pos() < nested.End() {
			return
		}
		if node != statement && !inLiteral && p.standsInList(node) {
			nested = node
		} else if name, ok := node.(*ast.Ident); ok {
			if obj := p.object(name); obj != nil && obj.Pkg() == p.pkg && obj.Parent() != nil && !isGlobal(obj) {
				p.working[obj] = true
			}
		}
	})
}
