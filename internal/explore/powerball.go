package explore

import (
	"math/rand/v2"

	"github.com/fore-judge/fore/reference/powerball"
)

const (
	maxTickets = 1_000_000
	// runPoints is about how many points the curve of a simulation has.
	runPoints = 400
)

// Powerball asks for a run of random tickets.
type Powerball struct{ Tickets int }

// PowerballDefaults are the run's fields as it opens.
func PowerballDefaults() map[string]string { return map[string]string{"tickets": "100,000"} }

// ReadPowerball reads the fields of PowerballDefaults.
func ReadPowerball(f *Form) Powerball { return Powerball{Tickets: f.whole("tickets", 1, maxTickets)} }

// PowerballRun is what a run won, beside what theory says of one ticket.
type PowerballRun struct {
	Powerball
	Spent, Won int
	// Averages gives the winnings per ticket so far, by the number of tickets.
	Averages []Point
	Tiers    []TierWins

	TrueValue, WithoutJackpot, StandardError float64
}

// TierWins counts the tickets that won one prize.
type TierWins struct {
	powerball.Tier
	Wins     int
	Expected float64
}

// Play buys the tickets.
func (p Powerball) Play(r *rand.Rand) PowerballRun {
	run := PowerballRun{
		Powerball:      p,
		Spent:          p.Tickets * powerball.TicketPrice,
		TrueValue:      powerball.ExpectedWinnings(powerball.White, powerball.Red, powerball.Payoffs()),
		WithoutJackpot: powerball.ExpectedWithoutJackpot(powerball.White, powerball.Red, powerball.Payoffs()),
		StandardError:  powerball.StandardError(p.Tickets),
	}
	chances := powerball.Probabilities(powerball.White, powerball.Red)
	for i, tier := range powerball.Tiers() {
		run.Tiers = append(run.Tiers, TierWins{Tier: tier, Expected: chances[i] * float64(p.Tickets)})
	}
	for bought := 1; bought <= p.Tickets; bought++ {
		if tier, won := powerball.TierOf(powerball.RandomTicket(r)); won {
			run.Tiers[tier].Wins++
			run.Won += run.Tiers[tier].Payoff
		}
		if plotted(bought, p.Tickets) {
			run.Averages = append(run.Averages, Point{float64(bought), float64(run.Won) / float64(bought)})
		}
	}
	return run
}

// Average is the run's winnings per ticket.
func (r PowerballRun) Average() float64 { return float64(r.Won) / float64(r.Tickets) }

// plotted reports whether a simulation's curve has a point at a step, counting from 1.
func plotted(step, steps int) bool { return step%max(1, steps/runPoints) == 0 || step == steps }
