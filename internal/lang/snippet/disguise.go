package snippet

import (
	"fmt"
	"go/ast"
	"go/types"
	"math/rand/v2"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// Bounds on what a disguise adds to each function, and to the program's data.
const (
	maxPaddingStatements = 12
	maxPaddingBytes      = 32 << 10
)

// disguise returns a subject's text, with the same behaviour but nothing else by
// which tests could know it again. Its unexported names, which fmt prints and a
// type assertion can ask for, become random ones, and padding moves its
// addresses. The names in public stay.
func (a *assembly) disguise(subject *part, public nameSet, seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 0))
	aliases := map[string]string{}
	hide := func(name *ast.Ident) {
		if !name.IsExported() && name.Name != "_" && name.Name != "init" {
			aliases[name.Name] = fmt.Sprintf("x%0*x", 8+random.IntN(8), random.Uint32())
		}
	}
	for _, name := range declared(subject.file) {
		if !public[name.Name] {
			hide(name)
		}
	}
	members := memberNames(subject.file)
	for _, name := range members {
		// Every use of a name is renamed alike, so one that also means something outside must stay.
		if _, isPackage := stdlib.PathForTests(name.Name); !public[name.Name] && types.Universe.Lookup(name.Name) == nil && !isPackage {
			hide(name)
		}
	}
	var edits gosource.Edits
	padding := a.prefix + "padding"
	for node := range ast.Preorder(subject.file) {
		switch node := node.(type) {
		case *ast.Ident:
			if alias := aliases[node.Name]; alias != "" && node != subject.file.Name {
				edits.Replace(subject.offset(node.Pos()), subject.offset(node.End()), alias)
			}
		case *ast.FuncDecl:
			if node.Body != nil {
				never := strings.Repeat(padding+"[1] *= "+padding+"[1] + 3;", random.IntN(maxPaddingStatements))
				edits.Insert(subject.offset(node.Body.Lbrace+1), "if "+padding+"[0] > 0 {"+never+"};")
			}
		}
	}
	return fmt.Sprintf("%s\nvar %s [%d]byte", edits.Apply(subject.body), padding, 2+random.IntN(maxPaddingBytes))
}

// memberNames returns the names of a file's methods, fields and local types.
func memberNames(file *ast.File) (names []*ast.Ident) {
	for node := range ast.Preorder(file) {
		var fields *ast.FieldList
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Recv != nil {
				names = append(names, node.Name)
			}
		case *ast.TypeSpec:
			names = append(names, node.Name)
		case *ast.StructType:
			fields = node.Fields
		case *ast.InterfaceType:
			fields = node.Methods
		}
		if fields != nil {
			for _, field := range fields.List {
				names = append(names, field.Names...)
			}
		}
	}
	return names
}
