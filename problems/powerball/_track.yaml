title: Powerball
blurb: Work out what a two-dollar ticket is worth, then see why a simulation cannot tell you.
course: Probability
order: 320
