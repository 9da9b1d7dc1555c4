title: Monty Hall
blurb: Build the game show piece by piece, and settle whether to switch.
course: Probability
order: 330
