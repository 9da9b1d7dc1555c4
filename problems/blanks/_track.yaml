title: Fill in the blank
blurb: One expression at a time. Start here if Go is new to you.
course: Go
order: 110
