package compat

import (
	"go/types"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

func TestReleasedNamesKeepTheirSignatures(t *testing.T) {
	t.Parallel()
	today := publicPackages(t, moduleRoot)
	eachRelease(t, func(t *testing.T, r release) { report(t, missingNames(r.facts(t, "names.txt"), today)) })
}

// publicPackages loads the packages that another module can import, by their paths in this one.
func publicPackages(t *testing.T, source string) map[string]*types.Package {
	paths := slices.DeleteFunc(lines(goCommand(t, source, "list", "-f", `{{if and .GoFiles (ne .Name "main")}}{{.ImportPath}}{{end}}`, "./...")),
		func(path string) bool { return strings.Contains(path+"/", "/internal/") })
	// Loading every package of the module that they use makes its constants visible.
	own := slices.DeleteFunc(lines(goCommand(t, source, append([]string{"list", "-deps"}, paths...)...)),
		func(path string) bool { return !strings.HasPrefix(path, modulePath) })
	loaded, err := packages.Load(&packages.Config{Dir: source, Mode: packages.NeedName | packages.NeedTypes | packages.NeedFiles}, own...)
	must(t, err)
	public := map[string]*types.Package{}
	for _, pkg := range loaded {
		if len(pkg.Errors) > 0 {
			t.Fatal(pkg.Errors)
		}
		for _, file := range pkg.GoFiles {
			_, err := os.Stat(file) // Tells the test cache that the result depends on it.
			must(t, err)
		}
		if slices.Contains(paths, pkg.PkgPath) {
			public[strings.TrimPrefix(pkg.PkgPath, modulePath)] = pkg.Types
		}
	}
	return public
}

// nameFacts lists, as "OWNER MEMBER: SIGNATURE", the public packages' names and the members of each type that they lead to.
func nameFacts(public map[string]*types.Package) (facts []string) {
	seen := map[*types.Named]bool{}
	var add func(owner string, members map[string]signature)
	add = func(owner string, members map[string]signature) {
		for member, s := range members {
			if method, ok := strings.CutPrefix(member, "pointer "); ok && members[method].text != "" {
				continue
			}
			for _, t := range s.own {
				name := strings.TrimPrefix(t.Obj().Pkg().Path(), modulePath) + "." + t.Obj().Name()
				s.text = strings.Replace(s.text, ownType, "‹"+name+"›", 1)
				if !seen[t] {
					seen[t] = true
					add(name, typeMembers(t))
				}
			}
			facts = append(facts, owner+" "+member+": "+s.text)
		}
	}
	for path, pkg := range public {
		add(path, packageMembers(pkg))
	}
	return facts
}

// outOfReach are internal types that no other program can hold a value of: web.Config takes them, but
// nothing released gives one out. Their members are no promise.
var outOfReach = []string{"internal/grade.Grader", "internal/queue.Queue", "internal/catalog.Catalog", "internal/frontend.Pool"}

var releasedType = regexp.MustCompile(`‹(.*?)›`)

// missingNames follows the released signatures through today's. The first place where a released type
// is met decides which of today's types it has become, and every other place must agree.
func missingNames(released []string, today map[string]*types.Package) (lost []string) {
	byOwner := map[string][]string{}
	// Backwards, a package's types come before its functions, and so are not blamed for a function's change.
	for _, fact := range slices.Backward(sorted(released)) {
		owner, rest, _ := strings.Cut(fact, " ")
		byOwner[owner] = append(byOwner[owner], rest)
	}
	became := map[string]*types.Named{}
	var unchecked []string
	check := func(owner string, members map[string]signature) {
		for _, fact := range byOwner[owner] {
			member, want, _ := strings.Cut(fact, ": ")
			got, found := members[member]
			if !found || got.text != releasedType.ReplaceAllString(want, ownType) {
				lost = append(lost, owner+" "+fact)
				continue
			}
			for i, match := range releasedType.FindAllStringSubmatch(want, -1) {
				if name := match[1]; became[name] == nil {
					became[name], unchecked = got.own[i], append(unchecked, name)
				} else if !types.Identical(became[name], got.own[i]) {
					lost = append(lost, owner+" "+fact+" (has "+got.own[i].String()+" for "+became[name].String()+")")
				}
			}
		}
	}
	for _, owner := range slices.Sorted(maps.Keys(byOwner)) {
		if pkg := today[owner]; pkg != nil {
			check(owner, packageMembers(pkg))
		} else if isPackage := !strings.Contains(owner, "."); isPackage {
			check(owner, nil)
		}
	}
	for i := 0; i < len(unchecked); i++ {
		if name := unchecked[i]; !slices.Contains(outOfReach, name) {
			check(name, typeMembers(became[name]))
		}
	}
	return lost
}
