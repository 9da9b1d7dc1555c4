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
	d.decode(data, d.object([]field{
		{"title", d.filled(d.line(&t.Title, maxTitle)), "The track's name."},
		{"blurb", d.line(&t.Blurb, maxSentence), "A sentence or two about it."},
		{"course", d.line(&t.Course, maxTitle), "A heading over several tracks."},
		{"order", d.integer(&t.Order, 0, maxOrder), "The track's place in the list."},
	}, "title"))
	return t, d.faults
}

// TrackSlug returns the slug of a track's folder or name, in any letter case.
func TrackSlug(name string) string { return strings.Join(strings.Fields(strings.ToLower(name)), "-") }
