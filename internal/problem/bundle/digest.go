package bundle

import (
	"cmp"
	"slices"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Digest is equal for bundles with the same text and files, whatever the line endings of the text.
func (b Bundle) Digest() string {
	files := slices.SortedFunc(slices.Values(b.Files), func(x, y spec.File) int { return cmp.Compare(x.Name, y.Name) })
	return spec.DigestOf(append(files, spec.File{Data: []byte(plaintext.Tidy(b.YAML))})...)
}
