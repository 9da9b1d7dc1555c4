title: Dice
blurb: Count the ways, roll the dice, and find out what two pair is worth.
course: Probability
order: 310
