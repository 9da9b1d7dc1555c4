title: Coordinating goroutines
blurb: Stop when told, share the work and take turns, with no race, leak or deadlock.
course: Go at work
order: 230
