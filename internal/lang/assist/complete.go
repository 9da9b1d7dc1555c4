package assist

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// candidate is something that may be typed at the mark. All but keywords, labels and literals have an object.
type candidate struct {
	Completion
	object types.Object
	// distance is less for what is declared nearer.
	distance int
}

// The distances of all that is not local. A local's is the number of scopes out to it.
const (
	inPackage = snippet.MaxNesting*2 + iota
	inKeywords
	inLanguage
	inLibrary
)

func complete(c cursor, setting Setting, allowance snippet.Allowance) Completions {
	switch {
	case c.inImports && c.within.Kind == token.STRING:
		from := c.within.Offset + len(`"`)
		return rank(from, c.code[from:c.offset], importPaths(allowance), nil)
	case c.inImports || !c.inCode():
		return Completions{From: c.offset}
	}
	if words := c.onlyKeywords(setting); words != nil {
		return rank(c.word.From, c.prefix(), keywords(allowance, words...), nil)
	}
	p := load(c.withPlaceholder(), setting, allowance)
	if p == nil || p.name() == nil || p.declaresName() {
		return Completions{From: c.word.From}
	}
	return rank(c.word.From, c.prefix(), p.candidates(c), p)
}

func (p *program) candidates(c cursor) []candidate {
	depth := 0
	var all []candidate
	switch parent := p.node(1).(type) {
	case *ast.BranchStmt:
		return p.labels()
	case *ast.SelectorExpr:
		if parent.Sel == p.name() {
			depth, all = 1, p.selectable(parent.X)
		}
	}
	if depth == 0 {
		fields, only := p.fieldsToSet()
		if only {
			return fields
		}
		all = slices.Concat(fields, p.inScope(), p.keywords(c))
	}
	if p.needsType(depth) {
		_, inSwitch := p.node(1).(*ast.CaseClause)
		return slices.DeleteFunc(all, func(c candidate) bool {
			return c.Kind != Type && c.Kind != Package && c.Kind != Keyword && (!inSwitch || c.Label != "nil")
		})
	}
	want := p.wanted(depth)
	for i, c := range all {
		all[i].Fits = c.Fits || c.object != nil && want.isMetBy(c.object)
	}
	if depth == 0 {
		all = append(all, p.functionLiteral(want)...)
	}
	return all
}

// offer leaves out what the code may not use.
func (p *program) offer(to []candidate, obj types.Object, distance int) []candidate {
	if !p.allows(obj) {
		return to
	}
	return append(to, candidate{Completion{Label: obj.Name(), Kind: kindOf(obj)}, obj, distance})
}

// inScope lists the names that are visible at the mark, and the packages that need no import.
func (p *program) inScope() (all []candidate) {
	at := p.name().Pos()
	innermost := p.scopeAt(at)
	for scope, distance := innermost, 0; scope != nil; scope, distance = scope.Parent(), distance+1 {
		switch {
		case scope == types.Universe:
			distance = inLanguage
		case scope == p.pkg.Scope() || scope.Parent() == p.pkg.Scope():
			distance = inPackage
		}
		for _, name := range scope.Names() {
			found, obj := innermost.LookupParent(name, at)
			if found == scope && p.isWorthOffering(obj) && (distance >= inPackage || obj.Pos() >= p.start || p.reachesEveryBlank(name)) {
				all = p.offer(all, obj, distance)
			}
		}
	}
	for _, importPath := range p.allowance.Imports() {
		name := stdlib.Name(importPath)
		meant, _ := stdlib.PathForTests(name)
		_, taken := innermost.LookupParent(name, at)
		if pkg, err := stdlib.Import(importPath); err == nil && taken == nil && meant == importPath {
			all = p.offer(all, types.NewPkgName(token.NoPos, p.pkg, name, pkg), inLibrary)
		}
	}
	return all
}

// isWorthOffering leaves out main, which nobody calls, and iota where it has no meaning.
func (p *program) isWorthOffering(obj types.Object) bool {
	if obj == types.Universe.Lookup("iota") {
		return slices.ContainsFunc(p.path, func(node ast.Node) bool {
			decl, ok := node.(*ast.GenDecl)
			return ok && decl.Tok == token.CONST
		})
	}
	return obj.Name() != "main" || obj.Parent() != p.pkg.Scope()
}

func (p *program) labels() (all []candidate) {
	function := slices.IndexFunc(p.path, isFunction)
	if function < 0 {
		return nil
	}
	ast.Inspect(p.path[function], func(node ast.Node) bool {
		if statement, ok := node.(*ast.LabeledStmt); ok && (p.isMarked(statement) || p.node(1).(*ast.BranchStmt).Tok == token.GOTO) {
			all = append(all, candidate{Completion: Completion{Label: statement.Label.Name, Kind: Label}})
		}
		return node == p.path[function] || !isFunction(node)
	})
	return all
}

func importPaths(allowance snippet.Allowance) (all []candidate) {
	for _, importPath := range allowance.Imports() {
		all = append(all, candidate{Completion: Completion{Label: importPath, Kind: Package}})
	}
	return all
}

// functionLiteral writes out the function that the place needs, such as a comparison to sort by.
func (p *program) functionLiteral(want wanted) []candidate {
	sig, ok := underlying(want.exactly).(*types.Signature)
	if !ok || !p.allowance.Keyword(token.FUNC) || mentionsAny(sig, want.open) {
		return nil
	}
	var params []*types.Var
	for param := range sig.Params().Variables() {
		name := param.Name()
		if name == "" || name == "_" {
			name = string(rune('a' + len(params)%26))
		}
		params = append(params, types.NewParam(token.NoPos, nil, name, param.Type()))
	}
	text := p.typeString(types.NewSignatureType(nil, nil, nil, types.NewTuple(params...), sig.Results(), sig.Variadic()))
	if strings.Contains(text, invalidType) {
		return nil
	}
	return []candidate{{Completion: Completion{Label: text + " {}", Kind: Literal, Fits: true}, distance: inPackage - 1}}
}
