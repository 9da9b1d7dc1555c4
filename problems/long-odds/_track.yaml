title: Long odds
blurb: Famous puzzles where intuition loses, and three ways to be exactly fair.
course: Probability
order: 350
