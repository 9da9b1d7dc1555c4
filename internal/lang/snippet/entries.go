package snippet

import (
	"fmt"
	"go/ast"
	"go/types"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/value"
)

// call is an Entry whose expression, if it has one, is a function called name.
type call struct {
	Entry
	name         string
	params, expr string
}

// parseEntries wraps each expression in a function that passes it to a sink, as
// the types of its results are not known yet.
func (a *assembly) parseEntries(author *authorsCode, entries []Entry, filling string) (rejection *Rejection) {
	var body strings.Builder
	for i, entry := range entries {
		if entry.Expr == "" {
			author.calls = append(author.calls, call{Entry: entry, name: entry.Func})
			continue
		}
		label := a.label(entry.Name)
		_, syntax, rejection := a.parseExpr(label, entry.Expr)
		if rejection != nil {
			return rejection
		}
		c := call{entry, fmt.Sprintf("%stest%d", a.prefix, i), fill(label, entry.Params, ""), fill(label, syntax.Text, filling)}
		fmt.Fprintf(&body, "func %s(%s) { %ssink(%s) }\n", c.name, c.params, a.prefix, c.expr)
		author.calls = append(author.calls, c)
	}
	if author.entries, rejection = a.parse(body.String()); rejection != nil {
		return rejection
	}
	author.stubs, rejection = a.parse(fmt.Sprintf(
		"import %[1]srand \"math/rand/v2\"\nfunc caseRand() *%[1]srand.Rand { return nil }\nfunc %[1]ssink(...any) {}", a.prefix))
	return rejection
}

// resolveEntries returns the entries' types, and the file that declares the expressions.
func (a *assembly) resolveEntries(author *authorsCode, whole checked) ([]Function, string, *Rejection) {
	file := gosource.NewFile(a.prefix)
	var functions []Function
	for _, c := range author.calls {
		sig := signatureOf(whole.pkg.Scope().Lookup(c.name))
		if sig == nil {
			return nil, "", reject(atStart("", "missing function %s", c.name))
		}
		if sig.TypeParams().Len() > 0 {
			return nil, "", reject(atStart(c.Name, "%s is generic, so a test must call it in an expression", c.name))
		}
		if c.Expr != "" {
			results := resultsOf(author.entries, c.name, whole.info)
			sig = types.NewSignatureType(nil, nil, nil, sig.Params(), results, sig.Variadic())
			file.Printf("func %s(%s) %s { return %s }\n", c.name, c.params, file.Type(results), c.expr)
		}
		if _, err := value.SignatureOf(sig); err != nil {
			return nil, "", reject(atStart(c.Name, "%s", strings.ReplaceAll(err.Error(), "_"+a.prefix, "")))
		}
		functions = append(functions, Function{Func: c.name, Signature: sig, Effects: c.Effects})
	}
	return functions, strings.Replace(file.String(), packageClause, packageClause+author.entries.addedImports(), 1), nil
}

// signatureOf accepts a variable that holds a function too, as golfers write them.
func signatureOf(obj types.Object) *types.Signature {
	switch obj.(type) {
	case *types.Func, *types.Var:
		sig, _ := obj.Type().Underlying().(*types.Signature)
		return sig
	}
	return nil
}

func resultsOf(entries *part, name string, info *types.Info) *types.Tuple {
	for _, decl := range entries.file.Decls {
		if wrapper, ok := decl.(*ast.FuncDecl); ok && wrapper.Name.Name == name {
			t := info.TypeOf(wrapper.Body.List[0].(*ast.ExprStmt).X.(*ast.CallExpr).Args[0])
			tuple, ok := t.(*types.Tuple)
			if !ok {
				return types.NewTuple(types.NewParam(0, nil, "", types.Default(t)))
			}
			// The callee's names for its results could hide what the expression mentions.
			var unnamed []*types.Var
			for result := range tuple.Variables() {
				unnamed = append(unnamed, types.NewParam(0, nil, "", result.Type()))
			}
			return types.NewTuple(unnamed...)
		}
	}
	return nil
}
