package catalog

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// withoutStrayYAML drops what lies in a problem's own folder, SLUG/SLUG.yaml, and is plainly no problem.
func withoutStrayYAML(files []File) []File {
	owned := map[string]bool{}
	for _, file := range files {
		if absolute, err := filepath.Abs(file.Path); err == nil && ownsFolder(absolute) {
			owned[filepath.Dir(file.Path)] = true
		}
	}
	return slices.DeleteFunc(files, func(file File) bool {
		if !nearest(owned, file.Path) || file.Err != nil || spec.IsTrackFile(file.Path) || spec.LooksLikeProblem(file.Data) {
			return false
		}
		absolute, err := filepath.Abs(file.Path)
		return err == nil && (!ownsFolder(absolute) || nearest(owned, filepath.Dir(file.Path)))
	})
}

func ownsFolder(absolute string) bool {
	slug, err := spec.Slug(absolute)
	return err == nil && strings.EqualFold(slug, filepath.Base(filepath.Dir(absolute)))
}

// dataOf returns the paths of the YAML files that a problem uses, and that are therefore no problems.
func dataOf(p *spec.Problem) (paths []string) {
	for _, file := range p.Files {
		if path := filepath.Join(filepath.Dir(p.File), filepath.FromSlash(file.Name)); path != p.File && spec.IsProblemFile(path) && file.IsData() {
			paths = append(paths, path)
		}
	}
	return paths
}

// withoutData drops the files that the problems among them use as data.
func withoutData(format spec.Format, files []File) []File {
	within := map[string]int{} // how many of the files lie in or below a folder
	for _, file := range files {
		for dir := range foldersAround(file.Path) {
			within[dir]++
		}
	}
	var data []string
	for _, file := range files {
		if within[filepath.Dir(file.Path)] > 1 && spec.IsProblemFile(file.Path) {
			if p, _ := format.ParsePartly(file.Folder, file.Path, file.Data); p != nil {
				data = append(data, dataOf(p)...)
			}
		}
	}
	return slices.DeleteFunc(files, func(file File) bool { return slices.Contains(data, file.Path) })
}
