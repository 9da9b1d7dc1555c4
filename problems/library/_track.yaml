title: The standard library
blurb: Dates, big numbers, CSV, JSON and streams, and the small print that comes with each.
course: Go at work
order: 210
