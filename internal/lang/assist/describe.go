package assist

import (
	"go/types"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/lang/stdlib/docs"
)

const (
	// invalidType is how go/types prints a type that it could not work out.
	invalidType = "invalid type"

	maxDetail      = 200
	maxDeclaration = 2000
)

func kindOf(obj types.Object) Kind {
	switch obj := obj.(type) {
	case *types.PkgName:
		return Package
	case *types.TypeName:
		return Type
	case *types.Const, *types.Nil:
		return Constant
	case *types.Var:
		if obj.IsField() {
			return Field
		}
		return Variable
	case *types.Func:
		if obj.Signature().Recv() != nil {
			return Method
		}
	}
	return Function
}

func (p *program) qualifier(pkg *types.Package) string {
	if pkg == p.pkg {
		return ""
	}
	return pkg.Name()
}

func (p *program) typeString(t types.Type) string { return types.TypeString(t, p.qualifier) }

// detail is the short description of an object that follows its name in a list.
func (p *program) detail(obj types.Object) string {
	var text string
	switch obj := obj.(type) {
	case *types.PkgName:
		if obj.Imported().Path() != obj.Name() {
			text = obj.Imported().Path()
		}
	case *types.Builtin:
		text = strings.Replace(docs.Declaration(obj.Name()), " "+obj.Name(), "", 1)
	case *types.TypeName:
		if obj.Pkg() != nil {
			text, _, _ = strings.Cut(p.typeString(obj.Type().Underlying()), "{")
		}
	case *types.Nil:
	default:
		if isValid(obj.Type()) {
			text = strings.TrimPrefix(p.typeString(obj.Type()), "untyped ")
		}
	}
	return tidy(text, maxDetail)
}

// tidy writes ? for a type that is not known.
func tidy(text string, limit int) string {
	return plaintext.Shorten(strings.ReplaceAll(text, invalidType, "?"), limit)
}

// declaration writes an object much as Go declares it.
func (p *program) declaration(obj types.Object) string {
	text := types.ObjectString(obj, p.qualifier)
	if obj.Pkg() != nil && obj.Pkg() != p.pkg && obj.Parent() == obj.Pkg().Scope() {
		text = strings.Replace(text, " "+obj.Pkg().Name()+"."+obj.Name(), " "+obj.Name(), 1)
	}
	switch obj := obj.(type) {
	case *types.PkgName:
		text = `import "` + obj.Imported().Path() + `"`
	case *types.Builtin:
		text = docs.Declaration(obj.Name())
	case *types.Const:
		text = strings.Replace(text, " untyped "+strings.TrimPrefix(obj.Type().String(), "untyped "), "", 1) + " = " + obj.Val().String()
	case *types.Func:
		if receiver := obj.Signature().Recv(); receiver != nil {
			text = "func (" + p.typeString(receiver.Type()) + ") " + obj.Name() + strings.TrimPrefix(p.typeString(obj.Type()), "func")
		}
	case *types.TypeName:
		if body, ok := p.body(obj.Type().Underlying()); ok && obj.Pkg() != nil && !isParameter(obj.Type()) {
			text = "type " + strings.TrimPrefix(p.typeString(obj.Type()), obj.Pkg().Name()+".") + " " + body
		}
	}
	return tidy(text, maxDeclaration)
}

// body gives a line to each field of a struct, or method of an interface, that the code may use.
func (p *program) body(t types.Type) (text string, ok bool) {
	var lines strings.Builder
	switch t := t.(type) {
	case *types.Struct:
		text = "struct"
		for field := range t.Fields() {
			if p.allows(field) {
				lines.WriteString("\t" + field.Name() + " " + p.typeString(field.Type()) + "\n")
			}
		}
	case *types.Interface:
		if !t.IsMethodSet() {
			return "", false
		}
		text = "interface"
		for method := range t.Methods() {
			if p.allows(method) {
				lines.WriteString("\t" + method.Name() + strings.TrimPrefix(p.typeString(method.Type()), "func") + "\n")
			}
		}
	default:
		return "", false
	}
	if lines.Len() > 0 {
		text += " {\n" + lines.String() + "}"
	}
	return text, true
}

// documentation is the library's, or else the comment on the object's declaration.
func (p *program) documentation(obj types.Object) docs.Entry {
	switch member := obj.(type) {
	case *types.PkgName:
		return docs.Of(obj)
	case *types.Func:
		obj = member.Origin()
	case *types.Var:
		obj = member.Origin()
	}
	if obj.Pkg() != p.pkg {
		return docs.Of(obj)
	}
	return docs.Entry{Text: docs.Plain(p.written[obj.Pos()])}
}
