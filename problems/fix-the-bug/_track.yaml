title: Fix the bug
blurb: Each starter compiles, looks fine, and has fallen into one of Go's traps. Step through a failing test to find it.
course: Go at work
order: 240
