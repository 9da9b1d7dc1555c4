title: Fill in the blank
blurb: The program is written, but for one expression. Supply it.
course: Go
order: 110
