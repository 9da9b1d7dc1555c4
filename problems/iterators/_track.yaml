title: Iterators
blurb: Sequences that make their values on demand, and know when to stop.
course: Go
order: 190
