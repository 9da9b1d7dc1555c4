package workspace

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/problem/spec"
)

func exportImages(p *spec.Problem) (images []apiv1.WorkspaceImage) {
	for _, image := range p.Images {
		images = append(images, apiv1.WorkspaceImage{Path: image.Path, Data: image.Data})
	}
	return images
}

// imageFiles puts the images where the README looks for them. The server chose those paths, so each
// must stay in the folder and have an image's extension. One that would be hidden is left out.
func imageFiles(images []apiv1.WorkspaceImage) (files []File, err error) {
	for _, image := range images {
		name, inside := spec.CleanPath(image.Path)
		if !inside || !filepath.IsLocal(name) || !spec.IsImageName(name) || strings.ContainsFunc(name, unicode.IsControl) {
			return nil, fmt.Errorf("the server's image %.100q was refused", image.Path)
		}
		if !strings.Contains("/"+name, "/.") && !slices.ContainsFunc(files, func(f File) bool { return f.Name == name }) {
			files = append(files, File{name, image.Data})
		}
	}
	return files, nil
}
