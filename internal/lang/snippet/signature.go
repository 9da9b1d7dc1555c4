package snippet

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
)

// signature is what the solver must declare.
type signature struct {
	names nameSet
	wants []want
	// probes declares each wanted function again under the prefix, so that the
	// checker works out its type beside the solver's.
	probes *part
}

// want is one declaration of a signature.
type want struct {
	name, text string
	// One of these is set.
	function *ast.FuncDecl
	typeSpec *ast.TypeSpec
}

func (a *assembly) parseSignature(text string) (*signature, *Rejection) {
	p, rejection := a.parse(fill(a.label(OriginSignature), text, ""))
	if rejection == nil {
		rejection = a.screenImports(p.file)
	}
	if rejection != nil {
		return nil, rejection
	}
	s := &signature{names: namesIn(p), probes: p}
	var probes []ast.Decl
	for _, decl := range p.file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			s.wants = append(s.wants, want{name: decl.Name.Name, text: p.body[p.offset(decl.Pos()):p.offset(decl.Type.End())], function: decl})
			decl.Name.Name = a.prefix + "want" + decl.Name.Name
			decl.Body = &ast.BlockStmt{Lbrace: decl.End(), Rbrace: decl.End(), List: []ast.Stmt{&ast.ForStmt{Body: &ast.BlockStmt{}}}}
			probes = append(probes, decl)
		case *ast.GenDecl:
			if decl.Tok == token.IMPORT {
				probes = append(probes, decl)
			}
			for _, spec := range decl.Specs {
				if spec, ok := spec.(*ast.TypeSpec); ok {
					s.wants = append(s.wants, want{name: spec.Name.Name, text: typeHeading(p, spec), typeSpec: spec})
				}
			}
		}
	}
	p.file.Decls = probes
	return s, nil
}

func typeHeading(p *part, spec *ast.TypeSpec) string {
	return "type " + strings.TrimRight(p.body[p.offset(spec.Pos()):p.offset(spec.Type.Pos())], " \t=")
}

// missing reports the wanted types and functions that the snippet lacks.
func (a *assembly) missing(s *signature, pkg *types.Package) *Rejection {
	var faults []Diagnostic
	for _, w := range s.wants {
		obj := pkg.Scope().Lookup(w.name)
		switch {
		case w.function != nil && w.function.Recv != nil:
		case obj == nil:
			faults = append(faults, a.notDeclared(w, pkg))
		case w.function != nil && signatureOf(obj) == nil:
			faults = append(faults, a.diagnose(obj.Pos(), "%s is not a function: expected %s", w.name, w.text))
		case w.typeSpec != nil && !isTypeWithParams(obj, w.typeSpec.TypeParams.NumFields()):
			faults = append(faults, a.diagnose(obj.Pos(), "wrong declaration of %s: expected %s", w.name, w.text))
		}
	}
	return reject(faults...)
}

func (a *assembly) notDeclared(w want, pkg *types.Package) Diagnostic {
	kind := "type"
	if w.function != nil {
		kind = "function"
	}
	names := pkg.Scope().Names()
	if i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, w.name) }); i >= 0 {
		return a.diagnose(pkg.Scope().Lookup(names[i]).Pos(), "missing %s %s: expected %s (letter case matters)", kind, w.name, w.text)
	}
	return atStart("", "missing %s %s: expected %s", kind, w.name, w.text)
}

func isTypeWithParams(obj types.Object, count int) bool {
	generic, ok := obj.Type().(interface{ TypeParams() *types.TypeParamList })
	_, isType := obj.(*types.TypeName)
	return isType && ok && generic.TypeParams().Len() == count
}

// mismatches compares each wanted function and method with the snippet's.
func (a *assembly) mismatches(s *signature, whole checked) *Rejection {
	if slices.ContainsFunc(whole.faults, func(d Diagnostic) bool { return d.Origin == OriginSignature }) {
		return nil
	}
	var faults []Diagnostic
	for _, w := range s.wants {
		if w.function == nil {
			continue
		}
		probe := whole.info.Defs[w.function.Name].(*types.Func)
		got := whole.pkg.Scope().Lookup(w.name)
		if receiver := probe.Signature().Recv(); receiver != nil {
			got = nil
			if method := types.NewMethodSet(receiver.Type()).Lookup(whole.pkg, w.name); method != nil {
				got = method.Obj()
			}
		}
		switch {
		case got == nil:
			faults = append(faults, atStart("", "missing method %s: expected %s", w.name, w.text))
		case !types.Identical(signatureOf(got), probe.Signature()):
			faults = append(faults, a.diagnose(got.Pos(), "wrong signature for %s: expected %s", w.name, w.text))
		}
	}
	return reject(faults...)
}

// Starter returns code that declares a signature and does nothing yet.
func Starter(signature string) (string, *Rejection) {
	if _, rejection := Parse(signature); rejection != nil {
		return "", rejection
	}
	p, rejection := newAssembly().parse(signature)
	if rejection != nil {
		return "", rejection
	}
	var edits gosource.Edits
	for i, decl := range p.file.Decls {
		if function, ok := decl.(*ast.FuncDecl); ok && function.Body == nil {
			edits.Insert(p.offset(decl.End()), " {\n\tpanic(\"TODO\")\n}")
		}
		if line := strings.LastIndexByte(signature[:p.offset(decl.Pos())], '\n'); i > 0 && line == p.offset(p.file.Decls[i-1].End()) {
			edits.Insert(line, "\n")
		}
	}
	return Format(strings.TrimSpace(edits.Apply(signature)) + "\n")
}
