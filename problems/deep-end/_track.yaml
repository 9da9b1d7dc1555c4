title: The deep end
blurb: >-
  Longer problems that use everything: parsers, searches and a hand of cards.
course: Algorithms and golf
order: 420
