package instrument

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

var (
	addedSuffix  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`_fore[0-9a-f]*_\b`) })
	declaredType = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\bmain\.[\pL\pN_]+`) })
)

// AsWritten takes from names what keeps them apart from the author's.
func AsWritten(text string) string {
	if !strings.Contains(text, "_fore") {
		return text
	}
	return addedSuffix().ReplaceAllString(text, "")
}

// TypeName spells a type as a programmer would, given how reflect does. It names none of the author's own.
func (t *Table) TypeName(reflected string) string {
	name := declaredType().ReplaceAllStringFunc(reflected, func(declared string) string {
		if declared = strings.TrimPrefix(declared, "main."); slices.Contains(t.Types, declared) {
			return AsWritten(declared)
		}
		return "hidden"
	})
	return strings.ReplaceAll(strings.ReplaceAll(name, "interface {}", "any"), "struct {", "struct{")
}
