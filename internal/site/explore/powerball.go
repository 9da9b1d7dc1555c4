package explore

import (
	"math/rand/v2"

	"github.com/fore-judge/fore/reference/powerball"
)

const (
	maxTickets = 100_000_000_000
	// mostPlayed is the longest run in which each ticket is drawn and checked.
	mostPlayed = 100_000
	// runPoints is about how many points the curve of a simulation has.
	runPoints = 400
)

// Powerball asks for a run of random tickets.
type Powerball struct{ Tickets int }

// PowerballDefaults are the run's fields as it opens.
func PowerballDefaults() map[string]string { return map[string]string{"tickets": "1,000,000,000"} }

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
	buy := run.playEach
	if p.Tickets > mostPlayed {
		buy = func(r *rand.Rand, tickets int) { run.drawCounts(r, tickets, chances) }
	}
	for bought := 0; bought < p.Tickets; {
		batch := min(max(1, p.Tickets/runPoints), p.Tickets-bought)
		buy(r, batch)
		bought += batch
		run.Averages = append(run.Averages, Point{float64(bought), float64(run.Won) / float64(bought)})
	}
	return run
}

func (run *PowerballRun) playEach(r *rand.Rand, tickets int) {
	for range tickets {
		if tier, won := powerball.TierOf(powerball.RandomTicket(r)); won {
			run.win(tier, 1)
		}
	}
}

// drawCounts has the distribution of playEach, at a cost that does not grow with the tickets:
// each tier's winners are binomial among the tickets that won no earlier tier.
func (run *PowerballRun) drawCounts(r *rand.Rand, tickets int, chances []float64) {
	remaining := 1.0
	for tier, chance := range chances {
		wins := binomial(r, tickets, chance/remaining)
		run.win(tier, wins)
		tickets, remaining = tickets-wins, remaining-chance
	}
}

func (run *PowerballRun) win(tier, tickets int) {
	run.Tiers[tier].Wins += tickets
	run.Won += tickets * run.Tiers[tier].Payoff
}

// Average is the run's winnings per ticket.
func (run PowerballRun) Average() float64 { return float64(run.Won) / float64(run.Tickets) }
