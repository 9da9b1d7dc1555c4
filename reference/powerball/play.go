package powerball

import "math/rand/v2"

// The draw is always 1 2 3 4 5 and this red ball: all draws are alike to a
// random ticket.
const drawnRed = 20

// RandomTicket returns five distinct white balls, then a red one.
//
// The powerball-estimate problem provides a function that must take the same
// numbers from its generator, so that both see the same tickets.
func RandomTicket(r *rand.Rand) []int {
	ticket := make([]int, 0, Picks+1)
	var taken [White + 1]bool
	for len(ticket) < Picks {
		if ball := 1 + r.IntN(White); !taken[ball] {
			taken[ball] = true
			ticket = append(ticket, ball)
		}
	}
	return append(ticket, 1+r.IntN(Red))
}

// TierOf returns the index in Tiers that a ticket wins when the draw is
// 1 2 3 4 5 with powerball 20, or false if it wins nothing.
func TierOf(ticket []int) (int, bool) {
	whites := 0
	for _, ball := range ticket[:Picks] {
		if ball <= Picks {
			whites++
		}
	}
	for i, tier := range Tiers() {
		if tier.Whites == whites && tier.Powerball == (ticket[Picks] == drawnRed) {
			return i, true
		}
	}
	return 0, false
}

// Winnings returns a ticket's prize when the draw is 1 2 3 4 5 with powerball 20.
func Winnings(ticket []int) int {
	if i, won := TierOf(ticket); won {
		return Tiers()[i].Payoff
	}
	return 0
}

// EstimateWinnings returns the mean prize of n random tickets, or 0 for none.
func EstimateWinnings(r *rand.Rand, n int) float64 {
	if n == 0 {
		return 0
	}
	total := 0
	for range n {
		total += Winnings(RandomTicket(r))
	}
	return float64(total) / float64(n)
}
