package golf

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// readableNames finds the declarations of names that the running program can read back.
func readableNames(root ast.Node) map[token.Pos]bool {
	readable := map[token.Pos]bool{}
	mark := func(fields *ast.FieldList) {
		for _, field := range fields.List {
			for _, name := range field.Names {
				readable[name.Pos()] = true
			}
		}
	}
	for node := range ast.Preorder(root) {
		switch node := node.(type) {
		case *ast.TypeSpec:
			readable[node.Name.Pos()] = true
		case *ast.StructType:
			mark(node.Fields)
		}
	}
	f := gather(root)
	readsPanics := f.readsPanics()
	showsAll := f.printsEmbeddedMethods() || readsPanics && f.mayMissAMethod()
	for _, methods := range f.interfaces {
		if showsAll || !f.unprinted[methods] {
			mark(methods.Methods)
		}
	}
	nilCalls := f.callableOnNil()
	for _, function := range f.functions {
		isTest := function.Recv == nil && (strings.HasPrefix(function.Name.Name, "Test") || strings.HasPrefix(function.Name.Name, "Fuzz"))
		readable[function.Name.Pos()] = isTest && f.selected["Name"] && f.named["testing"] || readsPanics && nilCalls(function)
	}
	return readable
}

// readsPanics looks for recover, and for the methods whose panics fmt catches and prints.
func (f facts) readsPanics() bool {
	return f.named["recover"] || slices.ContainsFunc(f.functions, func(function *ast.FuncDecl) bool {
		return function.Recv != nil && slices.Contains([]string{"String", "Error", "GoString", "Format"}, function.Name.Name) && f.mayPanicOnAName(function)
	})
}

// mayPanicOnAName is false for a method that asserts nothing and names no function, method or variable that could.
func (f facts) mayPanicOnAName(method *ast.FuncDecl) bool {
	for node := range ast.Preorder(method) {
		switch node := node.(type) {
		case *ast.TypeAssertExpr, *ast.RangeStmt:
			return true
		case *ast.CallExpr:
			if !f.isPlainCall(node) {
				return true
			}
		}
	}
	return false
}

// isPlainCall knows the calls of which an ordinary String method is made.
func (f facts) isPlainCall(call *ast.CallExpr) bool {
	selector, ok := call.Fun.(*ast.SelectorExpr)
	if !ok {
		return false
	}
	name := selector.Sel.Name
	return slices.Contains([]string{"Sprintf", "Sprint", "Itoa", "Join"}, name) && !f.members[name]
}

// mayMissAMethod looks for an assertion whose panic would name a method of the snippet's.
func (f facts) mayMissAMethod() bool {
	return slices.ContainsFunc(f.assertions, func(assertion *ast.TypeAssertExpr) bool {
		_, isLiteral := ast.Unparen(assertion.Type).(*ast.InterfaceType)
		return !f.checked[assertion] && (isLiteral || f.opaque[typeName(assertion.Type)])
	})
}

// printsEmbeddedMethods looks for an interface with no name that embeds another, whose methods fmt then spells out.
func (f facts) printsEmbeddedMethods() bool {
	return slices.ContainsFunc(f.interfaces, func(literal *ast.InterfaceType) bool {
		return !f.unprinted[literal] && slices.ContainsFunc(literal.Methods.List, func(field *ast.Field) bool { return field.Names == nil })
	})
}

// callableOnNil picks the value methods that may be called through a nil pointer, since that panic names them.
func (f facts) callableOnNil() func(*ast.FuncDecl) bool {
	ofType, inInterface := map[string]bool{}, map[string]bool{}
	for _, selector := range f.selectors {
		_, isPointer := ast.Unparen(selector.X).(*ast.StarExpr)
		ofType[selector.Sel.Name] = ofType[selector.Sel.Name] || isPointer || f.opaque[typeName(selector.X)]
	}
	for _, literal := range f.interfaces {
		for _, field := range literal.Methods.List {
			for _, name := range field.Names {
				inInterface[name.Name] = true
			}
		}
	}
	return func(method *ast.FuncDecl) bool {
		if method.Recv == nil || len(method.Recv.List) != 1 {
			return false
		}
		receiver, name := typeName(method.Recv.List[0].Type), method.Name.Name
		return receiver != "" && (ofType[name] || inInterface[name] && (f.pointedAt[receiver] || len(name) > nameBytes))
	}
}

// typeName gives the name in T, (T) or T[int], and nothing for any other expression.
func typeName(expr ast.Expr) string {
	switch expr := ast.Unparen(expr).(type) {
	case *ast.Ident:
		return expr.Name
	case *ast.IndexExpr:
		return typeName(expr.X)
	case *ast.IndexListExpr:
		return typeName(expr.X)
	}
	return ""
}
