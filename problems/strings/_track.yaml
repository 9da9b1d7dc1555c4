title: Strings and runes
blurb: Text is bytes underneath and characters on top. Learn when each matters.
course: Go
order: 130
