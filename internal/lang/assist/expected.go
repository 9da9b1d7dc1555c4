package assist

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// wanted is what the place of an expression asks of its type. The zero value asks nothing.
type wanted struct {
	exactly types.Type
	// open are the type parameters in it that are not known yet.
	open []*types.TypeParam
	// such takes the place of exactly where many types will do.
	such func(types.Type) bool
}

func exactly(t types.Type) wanted { return wanted{exactly: t} }

// wanted works out what a node of the path should be, from the node around it.
func (p *program) wanted(depth int) wanted {
	expr, _ := p.node(depth).(ast.Expr)
	switch parent := p.node(depth + 1).(type) {
	case *ast.ParenExpr:
		return p.wanted(depth + 1)
	case *ast.CallExpr:
		if parent.Fun == expr {
			return p.wanted(depth + 1)
		}
		return p.wantedAsArgument(parent, slices.Index(parent.Args, expr))
	case *ast.AssignStmt:
		if i := slices.Index(parent.Rhs, expr); i >= 0 && len(parent.Lhs) == len(parent.Rhs) {
			return exactly(p.typeOf(parent.Lhs[i]))
		}
	case *ast.ValueSpec:
		return exactly(p.typeOf(parent.Type))
	case *ast.ReturnStmt:
		return exactly(p.result(depth, slices.Index(parent.Results, expr)))
	case *ast.BinaryExpr:
		return p.wantedAsOperand(parent, depth)
	case *ast.UnaryExpr:
		return p.wantedAfterOperator(parent.Op, depth)
	case *ast.IfStmt, *ast.ForStmt:
		return exactly(types.Typ[types.Bool])
	case *ast.RangeStmt:
		return wanted{such: hasLength}
	case *ast.IncDecStmt:
		return wanted{such: isNumber}
	case *ast.SendStmt:
		if parent.Value == expr {
			return exactly(element(p.typeOf(parent.Chan)))
		}
		return wanted{such: is[*types.Chan]}
	case *ast.IndexExpr:
		if parent.Index == expr {
			return exactly(key(p.typeOf(parent.X)))
		}
	case *ast.SliceExpr:
		if parent.X != expr {
			return exactly(types.Typ[types.Int])
		}
	case *ast.CaseClause:
		if statement, ok := p.node(depth + 3).(*ast.SwitchStmt); ok && statement.Tag != nil {
			return exactly(p.typeOf(statement.Tag))
		}
		return exactly(types.Typ[types.Bool])
	case *ast.CompositeLit:
		return exactly(p.elementOf(parent, expr))
	case *ast.KeyValueExpr:
		if literal, ok := p.node(depth + 2).(*ast.CompositeLit); ok && parent.Value == expr {
			return exactly(p.elementOf(literal, parent))
		} else if ok {
			return exactly(key(p.typeOf(literal)))
		}
	}
	return wanted{}
}

// result is the type of one result of the function around a node.
func (p *program) result(depth, index int) types.Type {
	var t types.Type
	switch function := p.node(depth + slices.IndexFunc(p.path[depth:], isFunction)).(type) {
	case *ast.FuncDecl:
		t = p.typeOf(function.Name)
	case *ast.FuncLit:
		t = p.typeOf(function)
	}
	if sig, ok := t.(*types.Signature); ok && index < sig.Results().Len() {
		return sig.Results().At(index).Type()
	}
	return nil
}

func (p *program) wantedAsOperand(operation *ast.BinaryExpr, depth int) wanted {
	other := operation.X
	if other == p.node(depth) {
		other = operation.Y
	}
	switch operation.Op {
	case token.LAND, token.LOR:
		return exactly(types.Typ[types.Bool])
	case token.SHL, token.SHR:
		return wanted{such: isNumber}
	}
	t := p.typeOf(other)
	if basic, ok := t.(*types.Basic); ok && basic.Info()&types.IsUntyped != 0 && isNumber(t) {
		return wanted{such: isNumber}
	}
	return exactly(types.Default(t))
}

func (p *program) wantedAfterOperator(operator token.Token, depth int) wanted {
	switch operator {
	case token.NOT:
		return exactly(types.Typ[types.Bool])
	case token.ARROW:
		return wanted{such: is[*types.Chan]}
	case token.AND:
		outer := p.wanted(depth + 1)
		return wanted{such: func(t types.Type) bool { return outer.isMetByType(types.NewPointer(t)) }}
	}
	return p.wanted(depth + 1)
}

// elementOf is the type of the value of one element of a literal.
func (p *program) elementOf(literal *ast.CompositeLit, item ast.Expr) types.Type {
	t, index := pointee(p.typeOf(literal)), slices.Index(literal.Elts, item)
	pair, keyed := item.(*ast.KeyValueExpr)
	record, isRecord := underlying(t).(*types.Struct)
	switch {
	case index < 0:
		return nil
	case is[*types.Map](t) && !keyed:
		return key(t)
	case !isRecord:
		return element(t)
	}
	for i := range record.NumFields() {
		if field := record.Field(i); keyed && field.Name() == types.ExprString(pair.Key) || !keyed && i == index {
			return field.Type()
		}
	}
	return nil
}

// isMetBy reports whether an object has the type that is wanted, or returns it.
func (w wanted) isMetBy(obj types.Object) bool {
	switch obj := obj.(type) {
	case *types.PkgName:
		return false
	case *types.Builtin:
		return (obj.Name() == "len" || obj.Name() == "cap") && w.isMetByType(types.Typ[types.Int]) ||
			obj.Name() == "append" && is[*types.Slice](w.exactly) ||
			obj.Name() == "make" && (is[*types.Slice](w.exactly) || is[*types.Map](w.exactly) || is[*types.Chan](w.exactly))
	case *types.TypeName:
		return w.exactly != nil && !types.IsInterface(obj.Type()) && types.Identical(obj.Type(), w.exactly)
	case *types.Const:
		// Go would take 2.5 for an int until it saw the value.
		if basic, ok := underlying(w.exactly).(*types.Basic); ok && basic.Info()&types.IsInteger != 0 && obj.Type() == types.Typ[types.UntypedFloat] {
			return false
		}
	}
	if w.isMetByType(obj.Type()) {
		return true
	}
	sig, ok := underlying(obj.Type()).(*types.Signature)
	if !ok || sig.Results().Len() != 1 {
		return false
	}
	result := sig.Results().At(0).Type()
	if sig.TypeParams().Len() > 0 && w.exactly != nil {
		return newInference(slices.Collect(sig.TypeParams().TypeParams())).unify(result, w.exactly)
	}
	return w.isMetByType(result)
}

func (w wanted) isMetByType(t types.Type) bool {
	if !isValid(t) {
		return false
	}
	if w.such != nil {
		return w.such(t)
	}
	// Where anything will do, nothing is better.
	if contract, ok := underlying(w.exactly).(*types.Interface); !isValid(w.exactly) || ok && contract.Empty() && !isParameter(w.exactly) {
		return false
	}
	return newInference(w.open).unify(w.exactly, t)
}
