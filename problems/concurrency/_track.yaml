title: Goroutines and channels
blurb: Do several things at once, and finish them all. Nothing here depends on how fast your code runs.
course: Go at work
order: 220
