package codec

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/sandbox/internal/guest"
)

// Entry is a function that the harness can call.
type Entry struct {
	Func      string
	Signature *types.Signature
	Effects   value.Effects
}

// Harness writes the file whose main function answers calls of the entries, all
// of whose types must be plain data. Every name that it declares begins with
// prefix, apart from main and caseRand. A call of an entry whose index is in leftOut panics.
func Harness(entries []Entry, leftOut []int, prefix string, withCaseRand bool) string {
	h := harness{File: gosource.NewFile(prefix), prefix: prefix}
	h.guest = h.Import(guest.ImportPath)
	var cases strings.Builder
	for i, entry := range entries {
		if !slices.Contains(leftOut, i) {
			fmt.Fprintf(&cases, "case %d:\n%s", i, h.call(entry))
		}
	}
	if len(leftOut) > 0 {
		cases.WriteString("default:\npanic(\"this entry was left out\")\n")
	}
	h.Printf("func main() {\nfor {\nswitch %s.Next() {\n%s}\n}\n}\n", h.guest, cases.String())
	if withCaseRand {
		h.Printf("func caseRand() *%s.Rand { return %s.CaseRand() }\n", h.Import("math/rand/v2"), h.guest)
	}
	return h.String()
}

type harness struct {
	*gosource.File
	prefix, guest    string
	readers, writers []types.Type
}

// call names its variables with the prefix, lest they hide a type or the entry.
func (h *harness) call(entry Entry) string {
	var args, results []string
	var reads, writes strings.Builder
	params := entry.Signature.Params()
	for param := range params.Variables() {
		name := fmt.Sprintf("%sarg%d", h.prefix, len(args))
		args = append(args, name)
		fmt.Fprintf(&reads, "%s := %s\n", name, h.read(param.Type()))
	}
	for result := range entry.Signature.Results().Variables() {
		name := fmt.Sprintf("%sresult%d", h.prefix, len(results))
		results = append(results, name)
		writes.WriteString(h.write(name, result.Type()))
	}
	for _, i := range entry.Effects.Changes {
		writes.WriteString(h.write(args[i], params.At(i).Type()))
	}
	call := entry.Func + "(" + strings.Join(args, ", ")
	if entry.Signature.Variadic() {
		call += "..."
	}
	if len(results) > 0 {
		call = strings.Join(results, ", ") + " := " + call
	}
	call += ")\n"
	if entry.Effects.Prints {
		call = fmt.Sprintf("%[1]s.Print(%[2]q)\n%[3]s%[1]s.Print(%[4]q)\n", h.Import("fmt"), printedStart, call, printedEnd)
	}
	return reads.String() + call + writes.String()
}

// helper returns the name of the function of the given kind for t, and whether
// it has yet to be declared.
func (h *harness) helper(kind string, known *[]types.Type, t types.Type) (name string, isNew bool) {
	index := 0
	for index < len(*known) && !types.Identical((*known)[index], t) {
		index++
	}
	if isNew = index == len(*known); isNew {
		*known = append(*known, t)
	}
	return fmt.Sprintf("%s%s%d", h.prefix, kind, index), isNew
}

// expand fills in a template: §x is a name with the prefix, and G. the guest package.
func (h *harness) expand(template string) string {
	return strings.NewReplacer("§", h.prefix, "G.", h.guest+".").Replace(template)
}

// primitive names the guest functions that carry t whole, and their Go type.
func primitive(t types.Type) (suffix, goType string) {
	switch u := t.Underlying().(type) {
	case *types.Basic:
		switch info := u.Info(); {
		case info&types.IsBoolean != 0:
			return "Bool", "bool"
		case info&types.IsUnsigned != 0:
			return "Uint", "uint64"
		case info&types.IsInteger != 0:
			return "Int", "int64"
		case info&types.IsFloat != 0:
			return "Float", "float64"
		case info&types.IsString != 0:
			return "String", "string"
		}
	case *types.Slice:
		switch types.Unalias(u.Elem()) {
		case types.Typ[types.Int]:
			return "Ints", "[]int"
		case types.Typ[types.Float64]:
			return "Floats", "[]float64"
		case types.Typ[types.String]:
			return "Strings", "[]string"
		}
	}
	return "", ""
}
