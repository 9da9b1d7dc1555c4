// Package stdlib names the standard packages that snippets may import and
// carries their type information, so that type-checking needs no toolchain.
package stdlib

//go:generate go run ./gen

import (
	"path"
	"slices"
	"strings"
)

// GoVersion is the language version of snippets.
const GoVersion = "go1.26"

var allowed = []string{
	"bufio", "bytes", "cmp", "container/heap", "container/list", "container/ring", "context", "crypto/sha256",
	"encoding/base64", "encoding/binary", "encoding/csv", "encoding/hex", "encoding/json", "errors", "fmt",
	"hash", "hash/adler32", "hash/crc32", "hash/crc64", "hash/fnv", "hash/maphash", "io",
	"iter", "log", "maps", "math", "math/big", "math/bits", "math/cmplx", "math/rand", "math/rand/v2", "net/url",
	"os", "path", "reflect", "regexp", "slices", "sort", "strconv", "strings", "sync", "sync/atomic",
	"text/tabwriter", "time", "unicode", "unicode/utf16", "unicode/utf8",
}

// Allowed returns the import paths that snippets may use, sorted.
func Allowed() []string { return slices.Clone(allowed) }

// IsAllowed reports whether snippets may import the package.
func IsAllowed(importPath string) bool { return slices.Contains(allowed, importPath) }

// Name returns the name that an allowed package declares.
func Name(importPath string) string { return path.Base(strings.TrimSuffix(importPath, "/v2")) }

// PathOf returns the allowed package that a bare name stands for. Where two
// share a name, the later version wins.
func PathOf(name string) (string, bool) {
	for _, importPath := range slices.Backward(allowed) {
		if Name(importPath) == name {
			return importPath, true
		}
	}
	return "", false
}
