package instrument

import (
	"fmt"
	"go/ast"
	"go/types"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// closeOrSleep reports whether a call is of close or time.Sleep, and if so instruments it.
func (f *function) closeOrSleep(call *ast.CallExpr) bool {
	kind := "close"
	if callee := typeutil.StaticCallee(f.Info, call); callee != nil && callee.FullName() == "time.Sleep" {
		kind = "sleep"
	} else if !f.callsBuiltin(call, "close") {
		return false
	}
	site := f.operation(call.Pos(), kind, call.Args[0])
	if kind == "sleep" {
		// The function stays in the text, so that its import is still used.
		f.through(kind, site, call.Pos(), call.Fun)
	} else {
		f.replace(call.Pos(), call.Lparen+1, "%s(§f, %d, ", f.need(kind), site)
	}
	f.expressions(call.Args...)
	return true
}

// method is one of package sync's that is recorded.
type method struct {
	blocks  bool
	outcome int
	// parameter declares its one parameter, x, if it has any.
	parameter string
}

func methodOfSync(name string) (m method, recorded bool) {
	switch name {
	case "Lock", "RLock":
		return method{blocks: true, outcome: wire.TookLock}, true
	case "Unlock", "RUnlock":
		return method{outcome: wire.FreedLock}, true
	case "Wait":
		return method{blocks: true}, true
	case "Add":
		return method{parameter: "x int"}, true
	case "Go":
		return method{parameter: "x func()"}, true
	}
	return method{}, name == "Done" || name == "Signal" || name == "Broadcast"
}

// syncMethod reports whether a call is of such a method, and if so instruments it.
func (f *function) syncMethod(call *ast.CallExpr) bool {
	selector, _ := call.Fun.(*ast.SelectorExpr)
	selection := f.Info.Selections[selector]
	if selection == nil || selection.Kind() != types.MethodVal || selection.Obj().Pkg() == nil || selection.Obj().Pkg().Path() != "sync" {
		return false
	}
	m, recorded := methodOfSync(selector.Sel.Name)
	path, holder, reachable := embeddedPath(selection)
	if !recorded || !reachable {
		return false
	}
	receiver, address := selection.Obj().(*types.Func).Signature().Recv().Type(), "&"
	if _, isPointer := holder.Underlying().(*types.Pointer); isPointer || types.IsInterface(holder) {
		address = ""
	}
	site := f.operation(selector.Sel.Pos(), strings.ToLower(selector.Sel.Name), selector.X)
	f.insert(call.Pos(), "%s(§f, %d, %s(", f.needMethod(receiver, selector.Sel.Name, m), site, address)
	f.expression(selector.X)
	f.replace(selector.X.End(), call.Lparen+1, ")%s, ", path)
	f.expressions(call.Args...)
	return true
}

// embeddedPath spells out the fields through which a method is promoted, and gives the type of the last.
func embeddedPath(selection *types.Selection) (path string, holder types.Type, reachable bool) {
	holder = selection.Recv()
	for _, i := range selection.Index()[:len(selection.Index())-1] {
		if pointer, ok := holder.Underlying().(*types.Pointer); ok {
			holder = pointer.Elem()
		}
		field := holder.Underlying().(*types.Struct).Field(i)
		if !field.Exported() && field.Pkg().Path() != "main" {
			return "", nil, false
		}
		path, holder = path+"."+field.Name(), field.Type()
	}
	return path, holder, true
}

func (p *program) needMethod(receiver types.Type, name string, m method) string {
	_, typeName, _ := strings.Cut(receiver.String(), ".")
	wait, argument, value := "", "", "0"
	if m.blocks {
		wait = "T.Wait(f, site, on, 0); "
	}
	if m.parameter != "" {
		argument = "x"
	}
	if name == "Add" {
		value = "&x"
	}
	return p.declare(typeName+name, fmt.Sprintf("(f interface{}, site int, on %s, %s) { %son.%s(%s); T.Sync(f, site, on, %s, %d) }",
		p.support.Type(receiver), m.parameter, wait, name, argument, value, m.outcome))
}
