// Package literal reads values from Go text, as package value writes them. It runs no code, and
// its work is in proportion to the text, so it may be given what anyone has typed.
package literal

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/value"
)

// maxValues bounds what one text may stand for, since an array's zero value is large at no cost.
const maxValues = 100_000

// Error is a mistake in the text. Line and Column count from 1.
type Error struct {
	Line, Column int
	Message      string
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Message)
}

// reader keeps the first mistake, and gives zero values from then on.
type reader struct {
	mistake string
	at      token.Pos
	values  int
}

func (r *reader) fail(node ast.Node, format string, args ...any) value.Value {
	if r.mistake == "" {
		r.mistake, r.at = fmt.Sprintf(format, args...), node.Pos()
	}
	return value.Value{}
}

func (r *reader) misfit(e ast.Expr, t value.Type) value.Value {
	return r.fail(e, "cannot use %s as %s; write a value such as %s", show(e), t.Name(), example(t))
}

// room counts one more value, and reports whether reading can go on.
func (r *reader) room(node ast.Node) bool {
	if r.values++; r.values > maxValues {
		r.fail(node, "that is more than %d values", maxValues)
	}
	return r.mistake == ""
}

func (r *reader) value(e ast.Expr, t value.Type) value.Value {
	e = ast.Unparen(e)
	if !r.room(e) {
		return value.Value{}
	}
	if call, ok := e.(*ast.CallExpr); ok && len(call.Args) == 1 && names(call.Fun, t) {
		return r.conversion(call.Args[0], t)
	}
	if isName(e, "nil") {
		switch t.Form() {
		case value.SliceForm, value.MapForm, value.PointerForm, value.ErrorForm, value.AnyForm, value.BigIntForm, value.BigRatForm:
			return r.zero(e, t)
		}
		return r.misfit(e, t)
	}
	switch t.Form() {
	case value.SliceForm, value.ArrayForm, value.MapForm, value.StructForm:
		return r.composite(e, t)
	case value.PointerForm:
		return r.pointer(e, t)
	case value.AnyForm:
		return r.dynamic(e)
	case value.ErrorForm, value.TimeForm, value.BigIntForm, value.BigRatForm:
		return r.library(e, t)
	}
	return r.basic(e, t)
}

// conversion reads x in T(x).
func (r *reader) conversion(e ast.Expr, t value.Type) value.Value {
	if _, isText := ast.Unparen(e).(*ast.BasicLit); !isText || t.Form() != value.SliceForm {
		return r.value(e, t)
	}
	text, list := r.value(e, basicType(value.String)).Text, value.OfList()
	switch elem := t.Elem(); {
	case elem.Form() == value.UintForm && elem.Size() == 8:
		for _, b := range []byte(text) {
			list.Items = append(list.Items, value.OfUint(uint64(b)))
		}
	case elem.Form() == value.IntForm && elem.Size() == 32:
		for _, c := range text {
			list.Items = append(list.Items, value.OfInt(int64(c)))
		}
	default:
		return r.misfit(e, t)
	}
	return list
}

func (r *reader) pointer(e ast.Expr, t value.Type) value.Value {
	switch e := e.(type) {
	case *ast.UnaryExpr:
		if e.Op == token.AND {
			return value.OfPointer(r.value(e.X, t.Elem()))
		}
	case *ast.CompositeLit:
		if e.Type == nil {
			return value.OfPointer(r.value(e, t.Elem()))
		}
	case *ast.CallExpr:
		if args, ok := callOf(e, "new", 1); ok && names(args[0], t.Elem()) {
			return value.OfPointer(r.zero(e, t.Elem()))
		} else if ok {
			return value.OfPointer(r.value(args[0], t.Elem()))
		}
	}
	return r.misfit(e, t)
}

func basicType(kind value.Kind) value.Type { return value.Dynamic(value.Value{Kind: kind}) }

// names reports whether an expression is the type's name, or another for the same type.
func names(e ast.Expr, t value.Type) bool {
	return canonical(types.ExprString(ast.Unparen(e))) == canonical(t.Name())
}

func canonical(typeName string) string {
	var text strings.Builder
	for t := range gosource.Tokens(typeName) {
		switch t.Text {
		case "byte":
			t.Text = "uint8"
		case "rune":
			t.Text = "int32"
		case "any":
			t.Text = "interface{}"
		case "\n":
			t.Text = ""
		}
		text.WriteString(t.Text)
	}
	return text.String()
}

// nameOf is empty for anything but a name, which may have a package's before it.
func nameOf(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		if pkg, ok := e.X.(*ast.Ident); ok {
			return pkg.Name + "." + e.Sel.Name
		}
	}
	return ""
}

func isName(e ast.Expr, name string) bool { return nameOf(e) == name }

// callOf returns the arguments, if e calls the named function with that many.
func callOf(e ast.Expr, name string, count int) ([]ast.Expr, bool) {
	call, ok := ast.Unparen(e).(*ast.CallExpr)
	if !ok || !isName(call.Fun, name) || len(call.Args) != count {
		return nil, false
	}
	return call.Args, true
}

func show(e ast.Expr) string {
	// ExprString cannot write such a pair.
	if pair, ok := e.(*ast.KeyValueExpr); ok {
		return show(pair.Key) + ": " + show(pair.Value)
	}
	return plaintext.Shorten(types.ExprString(e), 60)
}
