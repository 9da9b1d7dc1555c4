package gosource

import (
	"cmp"
	"go/ast"
	"go/types"
	"iter"
	"strings"
)

// Comment is what a declaration says about one of its names. Its Text may be empty.
type Comment struct {
	Name *ast.Ident
	// Owner names the type of a field or method.
	Owner string
	Text  string
}

// Comments yields each name of a declaration, with the fields and methods that its types list.
func Comments(decl ast.Decl) iter.Seq[Comment] {
	return func(yield func(Comment) bool) {
		more := true
		each := func(owner, text string, names ...*ast.Ident) {
			for _, name := range names {
				more = more && yield(Comment{name, owner, text})
			}
		}
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			each(receiverName(decl), decl.Doc.Text(), decl.Name)
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.ValueSpec:
					each("", cmp.Or(spec.Doc.Text(), spec.Comment.Text()+"\n"+decl.Doc.Text()), spec.Names...)
				case *ast.TypeSpec:
					each("", cmp.Or(spec.Doc, decl.Doc, spec.Comment).Text(), spec.Name)
					for _, field := range fieldsOf(spec.Type) {
						each(spec.Name.Name, cmp.Or(field.Doc, field.Comment).Text(), field.Names...)
					}
				}
			}
		}
	}
}

func receiverName(function *ast.FuncDecl) string {
	if function.Recv.NumFields() == 0 {
		return ""
	}
	name, _, _ := strings.Cut(types.ExprString(function.Recv.List[0].Type), "[")
	return strings.TrimPrefix(name, "*")
}

func fieldsOf(t ast.Expr) []*ast.Field {
	switch t := t.(type) {
	case *ast.StructType:
		return t.Fields.List
	case *ast.InterfaceType:
		return t.Methods.List
	}
	return nil
}
