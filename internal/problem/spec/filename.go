package spec

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/fore-judge/fore/internal/base/plaintext"
)

// IsProblemFile reports whether a file's name is that of a problem, rather
// than a track's description or an editor's temporary file.
func IsProblemFile(path string) bool {
	stem, isYAML := cutExtension(path)
	return isYAML && stem != "" && !strings.ContainsAny(stem[:1], "._#~")
}

// IsTrackFile reports whether a file's name is that of a track's description.
func IsTrackFile(path string) bool {
	stem, isYAML := cutExtension(path)
	return isYAML && stem == "_track"
}

// IsSkippedFolder reports whether a folder of that name is not searched for problems.
func IsSkippedFolder(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "_")
}

// LooksLikeProblem reports whether YAML is meant to be a problem, however broken, rather than data.
func LooksLikeProblem(data []byte) bool {
	text, _ := plaintext.Decode(data[:min(len(data), MaxBytes)])
	return problemKey().MatchString(text)
}

var problemKey = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?im)^title\s*:|(^|[{,])\s*["']?(statement|difficulty)["']?\s*:`)
})

// IsData reports whether a file that a problem uses is no problem itself. One right beside it may
// be, since a pattern such as * takes in its neighbours.
func (f File) IsData() bool { return strings.Contains(f.Name, "/") || !LooksLikeProblem(f.Data) }

// Slug returns the slug that a file's name, or a bare slug, stands for.
func Slug(path string) (string, error) {
	slug, _ := cutExtension(path)
	isBad := func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') && r != '-' && r != '_' }
	switch {
	case slug == "" || strings.ContainsFunc(slug, isBad) || strings.Trim(slug, "-_") != slug:
		return "", fmt.Errorf("%q cannot be a slug: use letters and digits with hyphens between, as in count-sixes", abbreviate(slug))
	case len(slug) > maxSlug:
		return "", fmt.Errorf("%q cannot be a slug: it is longer than %d characters", abbreviate(slug), maxSlug)
	}
	return slug, nil
}

// cutExtension returns a file's name in lower case, without .yaml or .yml.
func cutExtension(path string) (stem string, isYAML bool) {
	name := strings.ToLower(strings.TrimSpace(filepath.Base(path)))
	for _, extension := range []string{".yaml", ".yml"} {
		if stem, ok := strings.CutSuffix(name, extension); ok {
			return strings.TrimSpace(stem), true
		}
	}
	return name, false
}
