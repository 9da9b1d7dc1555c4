title: Generics
blurb: Write it once, for every type that makes sense.
course: Go
order: 180
