// Package powerball works out the odds of a lottery that draws five distinct
// white balls and one red ball, and plays it.
package powerball

import (
	"math"

	"github.com/fore-judge/fore/reference/dice"
)

// The standard game.
const (
	White       = 59 // white balls in the drum
	Red         = 35 // red balls in the drum
	Picks       = 5  // white balls on a ticket
	TicketPrice = 2  // dollars
)

// Tier is one way to win.
type Tier struct {
	Name      string
	Whites    int  // white balls matched
	Powerball bool // whether the red ball matched
	Payoff    int  // dollars, in the standard game
}

// Tiers returns the nine ways to win, jackpot first. Every slice in this
// package is in the same order.
func Tiers() [9]Tier {
	return [9]Tier{
		{"5+P", 5, true, 200_000_000},
		{"5", 5, false, 1_000_000},
		{"4+P", 4, true, 10_000},
		{"4", 4, false, 100},
		{"3+P", 3, true, 100},
		{"3", 3, false, 7},
		{"2+P", 2, true, 7},
		{"1+P", 1, true, 4},
		{"P", 0, true, 4},
	}
}

// Payoffs returns each tier's prize in the standard game.
func Payoffs() (payoffs []int) {
	for _, tier := range Tiers() {
		payoffs = append(payoffs, tier.Payoff)
	}
	return payoffs
}

// Tickets returns the number of different tickets.
func Tickets(white, red int) int { return dice.Choose(white, Picks) * red }

// Outcomes returns the number of tickets that win each tier.
func Outcomes(white, red int) (outcomes []int) {
	for _, tier := range Tiers() {
		tickets := dice.Choose(Picks, tier.Whites) * dice.Choose(white-Picks, Picks-tier.Whites)
		if !tier.Powerball {
			tickets *= red - 1
		}
		outcomes = append(outcomes, tickets)
	}
	return outcomes
}

// Probabilities returns the chance that one ticket wins each tier.
func Probabilities(white, red int) (chances []float64) {
	total := float64(Tickets(white, red))
	for _, tickets := range Outcomes(white, red) {
		chances = append(chances, float64(tickets)/total)
	}
	return chances
}

// Odds returns each tier's "one in N", to the nearest whole number.
func Odds(white, red int) (odds []int) {
	total := Tickets(white, red)
	for _, tickets := range Outcomes(white, red) {
		odds = append(odds, (2*total+tickets)/(2*tickets))
	}
	return odds
}

// ExpectedWinnings returns the mean prize of one ticket, before its price.
func ExpectedWinnings(white, red int, payoffs []int) float64 {
	paid := 0.0
	for i, tickets := range Outcomes(white, red) {
		paid += float64(tickets) * float64(payoffs[i])
	}
	return paid / float64(Tickets(white, red))
}

// ExpectedWithoutJackpot is ExpectedWinnings when the jackpot pays nothing.
func ExpectedWithoutJackpot(white, red int, payoffs []int) float64 {
	return ExpectedWinnings(white, red, append([]int{0}, payoffs[1:]...))
}

// LosingProbability returns the chance that a ticket is in no tier.
func LosingProbability(white, red int) float64 {
	total := Tickets(white, red)
	losers := total
	for _, tickets := range Outcomes(white, red) {
		losers -= tickets
	}
	return float64(losers) / float64(total)
}

// StandardError returns the standard deviation of the mean prize of n ≥ 1
// independent tickets in the standard game.
func StandardError(n int) float64 {
	payoffs := Payoffs()
	meanSquare := 0.0
	for i, chance := range Probabilities(White, Red) {
		meanSquare += chance * float64(payoffs[i]) * float64(payoffs[i])
	}
	mean := ExpectedWinnings(White, Red, payoffs)
	return math.Sqrt((meanSquare - mean*mean) / float64(n))
}
