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
		if p.constantBytes += len(wanted.Text); p.constantBytes > maxConstantBytes {
			p.refuse(hugeConstants)
		}
		name = p.fresh("K")
	default:
		name = p.fresh("H")
	}
	p.symbolNames[wanted] = name
	wanted.Name = name
	p.symbols = append(p.symbols, wanted)
	return name
}

// typeName returns the name of the working type of t.
func (p *program) typeName(t types.Type) string {
	id := p.table.Working(t)
	if spec := p.table.Types[id]; spec.Kind >= reflect.Bool && spec.Kind <= reflect.Complex128 || spec.Kind == reflect.String {
		return spec.Kind.String()
	}
	// yaegi can index through a pointer to an array only if it has seen the pointer type spelt out.
	if is[*types.Pointer](t) && is[*types.Array](elem(t)) && p.table.Types[id].Name == "" {
		return "*" + p.typeName(elem(t))
	}
	return p.hostTypeName(t)
}

func (p *program) hostTypeName(t types.Type) string {
	return p.symbol(link.Symbol{Kind: link.TypeName, Type: p.table.Working(t)})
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
func (p *program) global(key any, prefix string, t types.Type) operand {
	v, ok := p.globals[key]
	if ok {
		return v.as(t)
	}
	name := p.fresh(prefix)
	v, stored := operand{text: name, typ: t, class: outer}, t
	if isBulky(t) { // its memory belongs to the run, not to the compilation
		v, stored = through(name, t), types.NewPointer(t)
		p.values = append(p.values, name+" = "+p.newOf(t))
	}
	p.globals[key] = v
	p.globalDecls.WriteString("var " + name + " " + p.typeName(stored) + "\n")
	return v
}

func (p *program) newOf(t types.Type) string { return "new(" + p.typeName(t) + ")" }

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
