package snippet

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
)

// The compiler makes a copy of generic code for each list of type arguments, and writes each list out
// in full. A few lines can ask for millions of either, which counting finds out far sooner than compiling.
const (
	maxInstances     = 20_000
	maxInstanceParts = 2_000_000
)

// instantiation is a place where something generic is given type arguments.
type instantiation struct {
	name    *ast.Ident
	generic types.Object
	args    *types.TypeList
	within  genericScope
}

// genericScope is a declaration with type parameters. Only a function has a body.
type genericScope struct {
	params *types.TypeParamList
	body   *ast.BlockStmt
}

// instanceFaults refuses sound files whose types or generic code multiply beyond the limits.
func (a *assembly) instanceFaults(files []*ast.File, info *types.Info) []Diagnostic {
	if long := overlongType(files, info); long != nil {
		return []Diagnostic{a.diagnose(long.Pos(), "this type is too complex to compile: written out in full, it has more than %d parts", maxInstanceParts)}
	}
	if len(info.Instances) == 0 {
		return nil
	}
	c := instanceCounter{inside: instantiations(files, info), seen: map[instance]bool{}}
	for _, root := range c.inside[nil] {
		c.follow(root, nil)
		const tooMuch = "this code is too complex to compile: with this use of %s, its generic functions and types "
		switch {
		case len(c.seen) > maxInstances:
			return []Diagnostic{a.diagnose(root.name.Pos(), tooMuch+"are instantiated in more than %d ways", root.name.Name, maxInstances)}
		case c.parts > maxInstanceParts:
			return []Diagnostic{a.diagnose(root.name.Pos(), tooMuch+"get type arguments of more than %d parts in all", root.name.Name, maxInstanceParts)}
		}
	}
	return nil
}

// instantiations lists them by the generic function or type that they stand in, or else under nil. A
// method's count as its type's.
func instantiations(files []*ast.File, info *types.Info) map[types.Object][]instantiation {
	found := map[types.Object][]instantiation{}
	var walk func(root ast.Node, owner types.Object, scope genericScope)
	walk = func(root ast.Node, owner types.Object, scope genericScope) {
		ast.Inspect(root, func(node ast.Node) bool {
			if name, ok := node.(*ast.Ident); ok && info.Instances[name].TypeArgs != nil {
				found[owner] = append(found[owner], instantiation{name, info.Uses[name], info.Instances[name].TypeArgs, scope})
			}
			generic, inner := genericDeclared(node, info)
			if generic == nil || node == root {
				return true
			}
			walk(node, generic, inner)
			return false
		})
	}
	for _, file := range files {
		walk(file, nil, genericScope{})
	}
	return found
}

func genericDeclared(node ast.Node, info *types.Info) (types.Object, genericScope) {
	switch node := node.(type) {
	case *ast.TypeSpec:
		if object := info.Defs[node.Name]; object != nil && node.TypeParams != nil {
			if t, ok := object.Type().(interface{ TypeParams() *types.TypeParamList }); ok {
				return object, genericScope{params: t.TypeParams()}
			}
		}
	case *ast.FuncDecl:
		function, ok := info.Defs[node.Name].(*types.Func)
		if !ok {
			break
		}
		signature := function.Signature()
		if signature.TypeParams() != nil {
			return function, genericScope{signature.TypeParams(), node.Body}
		}
		if signature.RecvTypeParams() != nil {
			receiver := types.Unalias(signature.Recv().Type())
			if pointer, ok := receiver.(*types.Pointer); ok {
				receiver = types.Unalias(pointer.Elem())
			}
			if named, ok := receiver.(*types.Named); ok {
				return named.Obj(), genericScope{signature.RecvTypeParams(), node.Body}
			}
		}
	}
	return nil, genericScope{}
}

type instance struct {
	generic types.Object
	args    string
}

type instanceCounter struct {
	inside map[types.Object][]instantiation
	seen   map[instance]bool
	parts  int
	types  typeNumbers
}

// follow counts an instantiation, made where the type parameters stand for outer, and all that it leads to.
func (c *instanceCounter) follow(use instantiation, outer []numberedType) {
	if len(c.seen) > maxInstances || c.parts > maxInstanceParts {
		return
	}
	args := c.types.under(use.within, outer).all(slices.Collect(use.args.Types()))
	key := instance{use.generic, fmt.Sprint(args)}
	if c.seen[key] {
		return
	}
	c.seen[key], c.parts = true, c.parts+partsOf(args)
	for _, inner := range c.inside[use.generic] {
		c.follow(inner, args)
	}
}
