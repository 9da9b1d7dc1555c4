title: Slices and maps
blurb: The two containers that do nearly all of Go's work, and the memory that slices share.
course: Go
order: 140
