package lower

import (
	"go/ast"
	"go/types"
)

// refuseUnfaithfulMembers declines a program that uses a part of the library which would show the
// interpreter's own stack and costs, or call an interpreted method as only compiled ones can be called.
func (p *program) refuseUnfaithfulMembers() {
	var first *ast.Ident
	for name, object := range p.user.info.Uses {
		if isUnfaithful(object) && (first == nil || name.Pos() < first.Pos()) {
			first = name
		}
	}
	if first != nil {
		p.at = first.Pos()
		p.refuse(p.user.info.Uses[first].Pkg().Name() + "." + first.Name)
	}
}

func isUnfaithful(object types.Object) bool {
	if object.Pkg() == nil {
		return false
	}
	switch name := object.Name(); object.Pkg().Path() {
	case "log":
		return name == "Lshortfile" || name == "Llongfile"
	case "runtime":
		return name == "GOOS" || name == "GOARCH" // folded in for one platform
	case "testing":
		return name == "AllocsPerRun" || name == "Benchmark"
	case "reflect":
		return name == "Method" || name == "MethodByName" || name == "Methods"
	}
	return false
}
