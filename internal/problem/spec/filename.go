package spec

import (
	"fmt"
	"path/filepath"
	"strings"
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
