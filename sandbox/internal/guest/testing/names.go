package testing

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const maxName = 500

// uniqueName spells a subtest's name as go test does.
func (c *common) uniqueName(given string) string {
	var spelled strings.Builder
	for _, r := range given[:min(len(given), maxName)] {
		switch {
		case unicode.IsSpace(r):
			spelled.WriteByte('_')
		case strconv.IsPrint(r):
			spelled.WriteRune(r)
		default:
			spelled.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	if c.names == nil {
		c.names = map[string]int{}
	}
	name := spelled.String()
	earlier := c.names[name]
	if c.names[name]++; earlier > 0 || name == "" {
		return fmt.Sprintf("%s#%02d", name, earlier)
	}
	return name
}

// selected reports whether a pattern covers the test, or could cover one of its subtests.
func selected(patterns []string, name string) bool {
	return len(patterns) == 0 || slices.ContainsFunc(patterns, func(pattern string) bool {
		wanted, parts := strings.Split(strings.TrimSuffix(pattern, "/"), "/"), strings.Split(name, "/")
		for i := range min(len(wanted), len(parts)) {
			if matched, _ := path.Match(wanted[i], parts[i]); !matched && wanted[i] != parts[i] {
				return false
			}
		}
		return true
	})
}
