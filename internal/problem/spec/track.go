package spec

import (
	"path/filepath"
	"strings"
)

// Track is an ordered group of problems, described by a folder's _track.yaml.
type Track struct {
	Slug  string
	Title string
	Blurb string
	// Course is a heading over several tracks, such as "Probability".
	Course string
	Order  int
}

// ParseTrack reads a _track.yaml. The folder in its path gives the slug.
func ParseTrack(file string, data []byte) (Track, Faults) {
	d := newDecoder(file)
	t := Track{Slug: TrackSlug(filepath.Base(filepath.Dir(file)))}
	_, root, ok := d.read(data)
	if !ok {
		return t, d.faults
	}
	d.visit(d.Object([]Key{
		{"title", d.Filled(d.Line(&t.Title, MaxTitle)), "The track's name."},
		{"blurb", d.Line(&t.Blurb, MaxSentence), "A sentence or two about it."},
		{"course", d.Line(&t.Course, MaxTitle), "A heading over several tracks."},
		{"order", d.Integer(&t.Order, 0, maxOrder), "The track's place in the list."},
	}, "title"), "", root)
	return t, d.faults
}

// TrackSlug returns the slug of a track's folder or name, in any letter case.
func TrackSlug(name string) string { return strings.Join(strings.Fields(strings.ToLower(name)), "-") }
