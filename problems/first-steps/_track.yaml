title: First steps
blurb: Never written Go, or any code at all? Ten small steps, each with all that you need to know.
course: Go
order: 100
