package classroom

// Ready returns the assignment that ships with the site, which lacks only its terms.
func Ready() Assignment {
	return Assignment{
		Title: "Two pair and Powerball",
		Instructions: "Work out two chances by counting: first two pair in five dice, then every prize in Powerball. " +
			"Then play the lottery in code, and see how far a simulation can be trusted.\n\n" +
			"The parts build on each other, so take them in order.",
		Parts: []Part{
			{Problem: "has-two-pair", Points: 10 * Point},
			{Problem: "two-pair-ways", Points: 10 * Point},
			{Problem: "two-pair-probability", Points: 5 * Point},
			{Problem: "powerball-outcomes", Points: 15 * Point},
			{Problem: "powerball-probabilities", Points: 5 * Point},
			{Problem: "powerball-expected", Points: 10 * Point},
			{Problem: "powerball-ticket", Points: 10 * Point},
			{Problem: "powerball-winnings", Points: 10 * Point},
			{Problem: "powerball-estimate", Points: 10 * Point},
			{Points: 15 * Point, Question: "Estimate a ticket's winnings several times each from 1,000, 10,000 and 100,000 tickets, " +
				"in the [scratchpad](/scratchpad) or the [explorers](/explore), and compare with the exact value.\n\n" +
				"**Why do the estimates jump around?** Say which prizes are to blame, and roughly how many tickets it would take for them to settle."},
		},
	}
}
