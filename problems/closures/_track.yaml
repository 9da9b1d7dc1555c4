title: Closures and recursion
blurb: Functions that remember, functions that make functions, and functions that call themselves.
course: Go
order: 150
