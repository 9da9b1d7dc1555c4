package spec

import (
	"bytes"
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/markdown"
)

// MaxImagesBytes bounds all of a problem's images together.
const MaxImagesBytes = 16 << 20

// SVG is the media type of the one kind of image that can hold script.
const SVG = "image/svg+xml"

// Image is a file that the statement or a hint shows.
type Image struct {
	// Path is the file's path as the Markdown gives it.
	Path string
	// ID is a file name that changes with the Data.
	ID        string
	MediaType string
	Data      []byte
}

// IsImageName reports whether a file's extension is that of an image which a statement can show.
func IsImageName(name string) bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg"}, strings.ToLower(path.Ext(name)))
}

// imageType goes by the content, since a JPEG is often saved as .png. It is empty for what is no image.
func imageType(file File) string {
	sniffed := http.DetectContentType(file.Data)
	switch {
	case slices.Contains([]string{"image/png", "image/jpeg", "image/gif", "image/webp"}, sniffed):
		return sniffed
	case strings.EqualFold(path.Ext(file.Name), ".svg") && bytes.Contains(file.Data, []byte("<svg")):
		return SVG
	}
	return ""
}

// loadImages must follow the kind's Load. A file that has only the keys of the first release, which
// showed every image as a link, must still load: there, an image that cannot be shown is a warning.
func (d *Decoder) loadImages(p *Problem) {
	strict := len(d.files) > 0 || slices.ContainsFunc([]string{kindKey, "groups", "source", "license"}, d.Has)
	for i, text := range slices.Concat([]string{p.Statement}, p.Hints) {
		key := "statement"
		if i > 0 {
			key = fmt.Sprintf("hints[%d]", i-1)
		}
		for _, use := range markdown.Images(text) {
			err := d.addImage(p, use.Path)
			if err == nil {
				continue
			}
			fault := p.FaultInCode(key, use.Line, 0, "an image cannot be shown: "+err.Error())
			if strict {
				d.failAt(fault.Position, "%s", fault.Message)
			} else if len(p.Warnings) < maxFaults {
				p.Warnings = append(p.Warnings, fault)
			}
		}
	}
}

func (d *Decoder) addImage(p *Problem, written string) error {
	size := 0
	for _, image := range p.Images {
		if size += len(image.Data); image.Path == written {
			return nil
		}
	}
	if !IsImageName(written) {
		return notAnImage(written)
	}
	file, err := d.readFile(written)
	if err != nil {
		return err
	}
	mediaType := imageType(file)
	switch {
	case mediaType == "":
		return notAnImage(written)
	case size+len(file.Data) > MaxImagesBytes:
		return fmt.Errorf("a problem's images may have %d MiB in all", MaxImagesBytes>>20)
	}
	p.Images = append(p.Images, Image{written, DigestOf(file)[:20] + strings.ToLower(path.Ext(file.Name)), mediaType, file.Data})
	return nil
}

func notAnImage(name string) error {
	return fmt.Errorf("%q is not a PNG, JPEG, GIF, WebP or SVG file", abbreviate(name))
}
