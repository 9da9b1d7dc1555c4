package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"unicode"
)

// refuseChangedConstants declines a program that uses a library constant whose value in this binary's release of Go
// is not the one that the type checker has folded in. A test of package stdlib shows that there is only one such.
func (p *program) refuseChangedConstants() {
	first := token.NoPos
	for name, object := range p.user.info.Uses {
		c, ok := object.(*types.Const)
		if ok && c.Name() == "Version" && c.Pkg().Path() == "unicode" && constant.StringVal(c.Val()) != unicode.Version &&
			(!first.IsValid() || name.Pos() < first) {
			first = name.Pos()
		}
	}
	if first.IsValid() {
		p.at = first
		p.refuse("unicode.Version, which depends on the release of Go")
	}
}

// refuseLaterInference declines a generic function whose type arguments come from the literal or the channel that it
// goes into. Go 1.27's type checker allows that whatever the language version, and leaves the expression generic. The
// compiler of Go 1.26 refuses it, and that of 1.27 sometimes fails on it, so only the compiler can give the verdict.
func (f *function) refuseLaterInference(name ast.Expr) {
	if signature, ok := f.info.TypeOf(name).(*types.Signature); ok && signature.TypeParams().Len() > 0 {
		f.decline("a generic function without its type arguments here", "write them out, as Go 1.26 requires")
	}
}
