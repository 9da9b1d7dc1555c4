title: Errors, defer and recover
blurb: Errors are values. Return them, wrap them, clean up after them, and survive a panic.
course: Go
order: 170
