package snippet

import (
	"go/ast"
	"go/types"
)

// hooks are the methods that the library's packages look for by themselves.
var hooks = map[string][]string{
	"fmt":    {"String", "GoString", "Format", "Error"},
	"errors": {"Is", "As", "Unwrap"},
	"json":   {"MarshalJSON", "UnmarshalJSON", "MarshalText", "UnmarshalText", "IsZero"},
	"quick":  {"Generate"},
}

func (a *assembly) redeclarations(user, provided *part) *Rejection {
	taken := namesIn(provided)
	var faults []Diagnostic
	for _, name := range declared(user.file) {
		if taken[name.Name] {
			faults = append(faults, a.diagnose(name.Pos(), "%s is provided by the problem: remove this declaration", name.Name))
		}
	}
	return reject(faults...)
}

// intrusions finds methods that the snippet adds to a provided type and that
// the tests would then call unawares.
func (a *assembly) intrusions(user *part, author *authorsCode, alone checked) *Rejection {
	if author.provided.isEmpty() {
		return nil
	}
	noticed := author.methodsNoticed()
	var faults []Diagnostic
	for _, decl := range user.file.Decls {
		method, ok := decl.(*ast.FuncDecl)
		if !ok || method.Recv == nil || !noticed[method.Name.Name] {
			continue
		}
		if owner := receiverOf(alone.info.Defs[method.Name].(*types.Func)); owner != nil && !a.isUsers(owner.Pos()) {
			faults = append(faults, a.diagnose(method.Name.Pos(),
				"a method %s on the provided type %s would change what the tests mean: give it another name", method.Name.Name, owner.Name()))
		}
	}
	return forbid(faults...)
}

// methodsNoticed names the methods whose presence could change the author's
// code, apart from those that the solver is asked for.
func (c *authorsCode) methodsNoticed() nameSet {
	noticed := nameSet{}
	for _, p := range c.parts() {
		for _, spec := range p.file.Imports {
			for _, hook := range hooks[importName(spec)] {
				noticed[hook] = true
			}
		}
		ast.Inspect(p.file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.SelectorExpr:
				if qualifier, ok := node.X.(*ast.Ident); !ok || !p.imports(qualifier.Name) {
					noticed[node.Sel.Name] = true
				}
			case *ast.InterfaceType:
				for _, method := range node.Methods.List {
					for _, name := range method.Names {
						noticed[name.Name] = true
					}
				}
			}
			return true
		})
	}
	for _, w := range c.signature.wants {
		delete(noticed, w.name)
	}
	return noticed
}

// receiverOf returns the type that declares a method, or nil for a function.
func receiverOf(function *types.Func) *types.TypeName {
	receiver := function.Signature().Recv()
	if receiver == nil {
		return nil
	}
	t := types.Unalias(receiver.Type())
	if pointer, ok := t.(*types.Pointer); ok {
		t = types.Unalias(pointer.Elem())
	}
	if named, ok := t.(*types.Named); ok {
		return named.Obj()
	}
	return nil
}

// hiddenUses keeps a blank, which stands among the helpers, from using them.
func (a *assembly) hiddenUses(author *authorsCode, whole checked) *Rejection {
	hidden := author.hidden()
	var faults []Diagnostic
	for name, obj := range whole.info.Uses {
		if hidden[name.Name] && obj.Parent() == whole.pkg.Scope() && a.isUsers(name.Pos()) {
			faults = append(faults, a.diagnose(name.Pos(), "undefined: %s", name.Name))
		}
	}
	return reject(faults...)
}
