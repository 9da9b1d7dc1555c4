title: Basics
blurb: Numbers, loops, switches and functions with more than one result.
course: Go
order: 120
