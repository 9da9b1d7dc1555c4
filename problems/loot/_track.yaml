title: Loot
blurb: From one drop chance to the binomial distribution, a rung at a time.
course: Probability
order: 340
