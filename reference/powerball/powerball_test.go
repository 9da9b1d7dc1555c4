package powerball

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestKnownCounts(t *testing.T) {
	if got := Tickets(White, Red); got != 175223510 {
		t.Errorf("Tickets = %d", got)
	}
	if got := Outcomes(White, Red); !slices.Equal(got, []int{1, 34, 270, 9180, 14310, 486540, 248040, 1581255, 3162510}) {
		t.Errorf("Outcomes = %v", got)
	}
	if got := Odds(White, Red); !slices.Equal(got, []int{175223510, 5153633, 648976, 19088, 12245, 360, 706, 111, 55}) {
		t.Errorf("Odds = %v", got)
	}
}

func TestKnownValues(t *testing.T) {
	for _, c := range []struct {
		name      string
		got, want float64
	}{
		{"jackpot", Probabilities(White, Red)[0], 1.0 / 175223510},
		{"expected", ExpectedWinnings(White, Red, Payoffs()), 1.5018881884057682},
		{"no jackpot", ExpectedWithoutJackpot(White, Red, Payoffs()), 0.3604888407953933},
		{"losing", LosingProbability(White, Red), 0.9685993049676953},
		{"one ticket's deviation", StandardError(1), 15115.358455014175},
		{"standard error", StandardError(10_000), 151.15358455014175},
	} {
		if !(math.Abs(c.got-c.want) <= 1e-14*c.want) {
			t.Errorf("%s = %v, want %v", c.name, c.got, c.want)
		}
	}
}

func TestCountsMatchEveryTicketOfASmallGame(t *testing.T) {
	const white, red = 13, 22
	outcomes, paid, losers, tickets := make([]int, 9), 0, 0, 0
	for set := range uint(1 << white) {
		for ball := 1; ball <= red && bits.OnesCount(set) == Picks; ball++ {
			ticket := append(ballsOf(set), ball)
			tickets++
			paid += Winnings(ticket)
			if tier, won := TierOf(ticket); won {
				outcomes[tier]++
			} else {
				losers++
			}
		}
	}
	if got := Outcomes(white, red); !slices.Equal(got, outcomes) {
		t.Errorf("Outcomes = %v, want %v", got, outcomes)
	}
	if got, want := ExpectedWinnings(white, red, Payoffs()), float64(paid)/float64(tickets); got != want {
		t.Errorf("ExpectedWinnings = %v, want %v", got, want)
	}
	if got, want := LosingProbability(white, red), float64(losers)/float64(tickets); got != want {
		t.Errorf("LosingProbability = %v, want %v", got, want)
	}
}

func ballsOf(set uint) (balls []int) {
	for ; set != 0; set &= set - 1 {
		balls = append(balls, 1+bits.TrailingZeros(set))
	}
	return balls
}

func TestRandomTicketsAreValidAndUseEveryBall(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	whites, reds := map[int]bool{}, map[int]bool{}
	for range 2000 {
		ticket := RandomTicket(r)
		distinct := slices.Compact(slices.Sorted(slices.Values(ticket[:Picks])))
		if len(ticket) != Picks+1 || len(distinct) != Picks || slices.Min(ticket) < 1 || slices.Max(ticket) > White || ticket[Picks] > Red {
			t.Fatalf("invalid ticket %v", ticket)
		}
		whites[ticket[0]], reds[ticket[Picks]] = true, true
	}
	if len(whites) != White || len(reds) != Red {
		t.Errorf("saw %d white and %d red balls", len(whites), len(reds))
	}
}

func TestEstimateIsTheMeanOfItsTickets(t *testing.T) {
	const n = 1000
	r, total := rand.New(rand.NewPCG(3, 0)), 0
	for range n {
		total += Winnings(RandomTicket(r))
	}
	if got := EstimateWinnings(rand.New(rand.NewPCG(3, 0)), n); total == 0 || got != float64(total)/n {
		t.Errorf("estimate %v from a total of %d", got, total)
	}
	if got := EstimateWinnings(r, 0); got != 0 {
		t.Errorf("estimate of no tickets = %v", got)
	}
}
