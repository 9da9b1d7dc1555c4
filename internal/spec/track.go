package spec

// Track is an ordered group of problems, described by a folder's _track.yaml.
type Track struct {
	Slug  string
	Title string
	Blurb string
	// Course is a heading over several tracks, such as "Probability".
	Course string
	Order  int
}
