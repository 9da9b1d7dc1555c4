package workspace

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// A declaration is one piece of an author's hidden code that can be kept or left out.
type declaration struct {
	text string
	// It is needed if any of these names is, and then so is all that it uses.
	neededBy, uses []string
	kept           bool
}

// reachable cuts each of the hidden texts down to the declarations that the
// roots use, directly or not. The rest may hold hidden cases or an answer.
func reachable(roots []string, hidden ...string) ([]string, error) {
	needed := map[string]bool{}
	for _, text := range roots {
		s, err := parse(text)
		if err != nil {
			return nil, err
		}
		for name := range s.globals(s.File) {
			needed[name.Name] = true
		}
	}
	pieces := make([][]*declaration, len(hidden))
	for i, text := range hidden {
		s, err := parse(text)
		if err != nil {
			return nil, err
		}
		pieces[i] = s.declarations()
	}
	keepNeeded(slices.Concat(pieces...), needed)
	texts := make([]string, len(hidden))
	for i, declarations := range pieces {
		var kept []string
		for _, d := range declarations {
			if d.kept {
				kept = append(kept, d.text)
			}
		}
		texts[i] = strings.Join(kept, "\n\n")
	}
	return texts, nil
}

func keepNeeded(all []*declaration, needed map[string]bool) {
	byName := map[string][]*declaration{}
	for _, d := range all {
		for _, name := range d.neededBy {
			byName[name] = append(byName[name], d)
		}
	}
	var need func(name string)
	need = func(name string) {
		declarations := byName[name]
		delete(byName, name)
		for _, d := range declarations {
			if !d.kept {
				d.kept = true
				for _, used := range d.uses {
					need(used)
				}
			}
		}
	}
	for name := range needed {
		need(name)
	}
}

func (s source) declarations() (all []*declaration) {
	add := func(prefix string, node ast.Node, neededBy []string) {
		all = append(all, &declaration{text: prefix + s.textOf(node), neededBy: neededBy, uses: s.namesIn(node)})
	}
	for _, decl := range s.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			add("", decl, s.functionNeededBy(decl))
		case *ast.GenDecl:
			if decl.Tok == token.CONST { // iota holds a group together
				add("", decl, specNames(decl.Specs...))
				continue
			}
			for _, spec := range decl.Specs {
				add(decl.Tok.String()+" ", spec, specNames(spec))
			}
		}
	}
	return all
}

// functionNeededBy ties a method to its type, and an init function to the variables that it may set.
func (s source) functionNeededBy(decl *ast.FuncDecl) []string {
	switch {
	case decl.Recv != nil:
		return s.namesIn(decl.Recv)
	case decl.Name.Name == "init":
		return slices.DeleteFunc(s.namesIn(decl.Body), func(name string) bool {
			object := s.topLevel()[name]
			return object == nil || object.Kind != ast.Var
		})
	}
	return []string{decl.Name.Name}
}

func (s source) namesIn(node ast.Node) (names []string) {
	for name := range s.globals(node) {
		names = append(names, name.Name)
	}
	return names
}

func specNames(specs ...ast.Spec) (names []string) {
	for _, spec := range specs {
		switch spec := spec.(type) {
		case *ast.ImportSpec:
			names = append(names, importName(spec))
		case *ast.TypeSpec:
			names = append(names, spec.Name.Name)
		case *ast.ValueSpec:
			for _, name := range spec.Names {
				names = append(names, name.Name)
			}
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "_" })
}
