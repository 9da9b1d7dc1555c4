title: A blank
difficulty: easy
statement: Shout.
driver: func shout(word string) string { return __ + "!" }
tests:
  - args: [go]
    want: GO!
  - expr: func(word string) int { return len(__) }("four")
    want: 4
reference: strings.Map(unicode.ToUpper, word)
solutions:
  accepted: ["\uFEFF// Loudly.\r\nstrings.ToUpper(word) // done\r\n"]
  rejected: [word]
