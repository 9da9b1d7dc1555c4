package stdlib

import "slices"

// Testing is the import path of package testing, whose types are those of the judge's stand-in.
const Testing = "testing"

var forTests = []string{"crypto/rand", "flag", "io/fs", "io/ioutil", "path/filepath", "runtime", Testing, "testing/iotest", "testing/quick"}

// ForTests returns the import paths that an author's test files may use beside
// the allowed ones, sorted. They may also use every member of those.
func ForTests() []string { return slices.Clone(forTests) }

// All returns every import path that some code may use.
func All() []string { return slices.Concat(allowed, forTests) }

// IsKnown reports whether some code may import the package.
func IsKnown(importPath string) bool {
	return IsAllowed(importPath) || slices.Contains(forTests, importPath)
}

// PathForTests is PathOf for a test file. An allowed package wins over one for tests.
func PathForTests(name string) (string, bool) {
	if importPath, known := PathOf(name); known {
		return importPath, true
	}
	for _, importPath := range forTests {
		if Name(importPath) == name {
			return importPath, true
		}
	}
	return "", false
}
