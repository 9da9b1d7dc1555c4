package lower

import (
	"go/types"
	"reflect"
	"strconv"

	"github.com/fore-judge/fore/sandbox/internal/interp/link"
	"github.com/fore-judge/fore/sandbox/internal/interp/symbols"
	"github.com/fore-judge/fore/sandbox/internal/lower/layout"
)

// symbol returns the name under which the host will supply something.
func (p *program) symbol(wanted link.Symbol) string {
	name, ok := p.symbolNames[wanted]
	if ok {
		return name
	}
	switch wanted.Kind {
	case link.TypeName:
		name = layout.TypeName(wanted.Type)
	case link.Constant:
		name = p.fresh("K")
	default:
		name = p.fresh("H")
	}
	p.symbolNames[wanted] = name
	wanted.Name = name
	p.symbols = append(p.symbols, wanted)
	return name
}

// typeName spells the working type of t.
func (p *program) typeName(t types.Type) string {
	id := p.table.Working(t)
	if spec := p.table.Types[id]; spec.Kind >= reflect.Bool && spec.Kind <= reflect.Complex128 || spec.Kind == reflect.String {
		return spec.Kind.String()
	}
	// yaegi can index through a pointer to an array only if it has seen the pointer type spelt out.
	if is[*types.Pointer](t) && is[*types.Array](elem(t)) && p.table.Types[id].Name == "" {
		return "*" + p.typeName(elem(t))
	}
	return p.symbol(link.Symbol{Kind: link.TypeName, Type: id})
}

// alike reports whether a value of one type can stand for a value of the other as it is.
func (p *program) alike(a, b types.Type) bool { return p.table.Working(a) == p.table.Working(b) }

// visible returns the number by which the host's helpers know a type.
func (p *program) visible(t types.Type) operand { return number(int(p.table.Visible(t))) }

// libraryName returns the name by which the host knows a library function or variable.
func (p *program) libraryName(object types.Object) string {
	name := object.Pkg().Path() + "." + object.Name()
	if !symbols.Value(name).IsValid() {
		p.refuse(name)
	}
	return name
}

// global returns the package-level variable that stands for key, declaring it on first use.
func (p *program) global(key any, prefix string, t types.Type) string {
	name, ok := p.globals[key]
	if !ok {
		name = p.fresh(prefix)
		p.globals[key] = name
		p.declarations.WriteString("var " + name + " " + p.typeName(t) + "\n")
	}
	return name
}

// typeKey returns a string that is equal for identical lists of types.
func (p *program) typeKey(list ...types.Type) (key string) {
	for _, t := range list {
		number, ok := p.typeKeys.At(t).(int)
		if !ok {
			number = p.typeKeys.Len()
			p.typeKeys.Set(t, number)
		}
		key += strconv.Itoa(number) + " "
	}
	return key
}
