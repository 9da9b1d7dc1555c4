package golf

import "go/ast"

// facts are what a snippet's syntax says about the text that it can read back. Names
// are not resolved, so that code need only parse; a doubt counts as a way to read.
type facts struct {
	// named holds every identifier, and selected those after a dot.
	named, selected map[string]bool
	// opaque are the snippet's type names that may stand for an interface or a pointer.
	opaque map[string]bool
	// pointedAt are the names after a star, and members those of fields and methods.
	pointedAt, members map[string]bool
	interfaces         []*ast.InterfaceType
	functions          []*ast.FuncDecl
	// unprinted are the interfaces that fmt shows by their name or never, and checked the assertions that cannot panic.
	unprinted, checked map[ast.Expr]bool
	assertions         []*ast.TypeAssertExpr
	selectors          []*ast.SelectorExpr
}

func gather(root ast.Node) facts {
	f := facts{
		named: map[string]bool{}, selected: map[string]bool{}, opaque: map[string]bool{}, pointedAt: map[string]bool{}, members: map[string]bool{},
		unprinted: map[ast.Expr]bool{}, checked: map[ast.Expr]bool{},
	}
	for node := range ast.Preorder(root) {
		f.add(node)
	}
	return f
}

func (f *facts) add(node ast.Node) {
	switch node := node.(type) {
	case *ast.Ident:
		f.named[node.Name] = true
	case *ast.ImportSpec:
		f.named[importedName(node)] = true
	case *ast.SelectorExpr:
		f.selected[node.Sel.Name], f.selectors = true, append(f.selectors, node)
	case *ast.StarExpr:
		f.pointedAt[typeName(node.X)] = true
	case *ast.Field:
		for _, name := range node.Names {
			f.members[name.Name] = true
		}
	case *ast.FuncDecl:
		f.members[node.Name.Name], f.functions = true, append(f.functions, node)
		f.addReceiver(node.Recv)
	case *ast.FuncType:
		f.addTypeParams(node.TypeParams)
	case *ast.TypeSpec:
		f.addTypeParams(node.TypeParams)
		f.unprinted[node.Type] = !node.Assign.IsValid()
		_, isInterface := ast.Unparen(node.Type).(*ast.InterfaceType)
		if name := typeName(node.Type); isInterface || node.Assign.IsValid() || name != "" {
			f.opaque[node.Name.Name] = true
		}
	case *ast.InterfaceType:
		f.interfaces = append(f.interfaces, node)
	case *ast.TypeAssertExpr:
		if node.Type != nil {
			f.assertions = append(f.assertions, node)
		}
	case *ast.AssignStmt:
		f.checked[ast.Unparen(node.Rhs[0])] = len(node.Lhs) == 2 && len(node.Rhs) == 1
	case *ast.ValueSpec:
		if len(node.Names) == 2 && len(node.Values) == 1 {
			f.checked[ast.Unparen(node.Values[0])] = true
		}
	}
}

func (f *facts) addTypeParams(params *ast.FieldList) {
	if params == nil {
		return
	}
	for _, param := range params.List {
		f.unprinted[param.Type] = true
		for _, name := range param.Names {
			f.opaque[name.Name] = true
		}
	}
}

// addReceiver takes the names that a method gives to its type's parameters.
func (f *facts) addReceiver(receiver *ast.FieldList) {
	if receiver == nil {
		return
	}
	for node := range ast.Preorder(receiver) {
		switch node := node.(type) {
		case *ast.IndexExpr:
			f.opaque[typeName(node.Index)] = true
		case *ast.IndexListExpr:
			for _, index := range node.Indices {
				f.opaque[typeName(index)] = true
			}
		}
	}
}
