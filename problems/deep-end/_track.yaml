title: The deep end
blurb: >-
  Longer problems that use everything: parsers, searches and a hand of cards.
course: Go
order: 210
