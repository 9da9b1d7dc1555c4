package explore

import (
	"math"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/reference/loot"
)

func lootForm(chance, drops, kills string) *Form {
	return NewForm(LootDefaults(), url.Values{"chance": {chance}, "drops": {drops}, "kills": {kills}})
}

func TestLootChances(t *testing.T) {
	for _, c := range []struct{ chance, drops, kills, want string }{
		{"20", "2", "10", "62.42%"},
		{"0,125", "1", "1", "0.13%"},
		{" 10 % ", "1", "5", "40.95%"},
		{"12,5", "1", "1", "12.5%"},
		{"1 IN 1,000", "1", "1", "0.1%"},
		{"1/010", "1", "1", "10%"},
		{"0", "1", "1,000", "0%"},
		{"0", "0", "0", "100%"},
		{"100%", "10", "10", "100%"},
		{"100%", "11", "10", "0%"},
		{"50%", "1", "0", "0%"},
		{"99.999999%", "1", "1", "99.999999%"},
		{"99%", "1", "4", "99.999999%"},
		{"99.99999999999999999999%", "1", "1", "more than 99.9999999999%"},
		{"50%", "1", "20000", "more than 99.9999999999%"},
		{"1%", "10", "10", "1 in 10²⁰"},
		{"2%", "10", "10", "1 in 9.77 × 10¹⁶"},
		{"1 in 189,000,000", "1", "1", "1 in 189 million"},
		{"1 in 999,999,999", "1", "1", "1 in 1 billion"},
		{"1 in 1,000,001", "1", "1", "1 in 1 million"},
		{"1 in 900,000", "1", "1", "0.00011%"},
		{"1%", "1000", "1000", "less than 1 in 10³⁰⁰"},
	} {
		form := lootForm(c.chance, c.drops, c.kills)
		question := ReadLoot(form)
		if got := question.after(question.Kills).String(); got != c.want || !form.Valid() {
			t.Errorf("%+v: got %s, errors %v", c, got, form.Errors)
		}
	}
}

func TestOnlyAFieldThatWasNotSentTakesItsDefault(t *testing.T) {
	form := NewForm(LootDefaults(), url.Values{"chance": {"1 / 512"}})
	if got, want := ReadLoot(form), (Loot{P: 1.0 / 512, Drops: 2, Kills: 10, Rate: "1 in 512"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestBadInputIsBlamedOnItsField(t *testing.T) {
	for _, chance := range []string{"", " ", "1,000", "12,500 %", "101", "-1", "NaN", "1e999999999", "1/0", "3/2", "0x10", "half", strings.Repeat("0", 99)} {
		form := lootForm(chance, "1", "1")
		if ReadLoot(form); len(form.Errors) != 1 || form.Errors["chance"] == "" {
			t.Errorf("chance %q: errors %v", chance, form.Errors)
		}
	}
	for _, kills := range []string{"", "-1", "1.5", "1,5", "20001", "99999999999999999999", "ten"} {
		form := lootForm("1", "1", kills)
		if ReadLoot(form); form.Errors["kills"] != "The kills must be a whole number from 0 to 20,000." {
			t.Errorf("kills %q: errors %v", kills, form.Errors)
		}
	}
	form := NewForm(MontyHallDefaults(), url.Values{"doors": {"4"}, "opened": {"3"}})
	if ReadMontyHall(form); len(form.Errors) != 1 || form.Errors["opened"] == "" {
		t.Errorf("3 of 4 doors opened: errors %v", form.Errors)
	}
}

func TestLootMilestonesAndCurve(t *testing.T) {
	if got, want := (Loot{P: 0.5, Drops: 1}).Answer().Milestones, []Milestone{{50, 1, true}, {90, 4, true}, {99, 7, true}}; !slices.Equal(got, want) {
		t.Errorf("a coin: got %v, want %v", got, want)
	}
	if never := (Loot{P: 0, Drops: 1}).milestone(50); never.Reached {
		t.Errorf("nothing drops, yet %v", never)
	}
	answer := Loot{P: 0.01, Drops: 1, Kills: 101}.Answer()
	if !slices.Contains(answer.Curve, Point{101, answer.AtLeast.Yes}) || answer.Curve[len(answer.Curve)-1].X != 459 {
		t.Errorf("the curve should pass through the answer and end at 99%%: %v", answer.Curve)
	}
}

func TestPowerballRunAddsUp(t *testing.T) {
	run := Powerball{Tickets: 20_001}.Play(rand.New(rand.NewPCG(1, 2)))
	var won, winners int
	for _, tier := range run.Tiers {
		won, winners = won+tier.Wins*tier.Payoff, winners+tier.Wins
	}
	if last := run.Averages[len(run.Averages)-1]; won != run.Won || last != (Point{20_001, run.Average()}) {
		t.Errorf("the tiers won %d, the run %d, and the curve ends at %v", won, run.Won, last)
	}
	if winners < 500 || winners > 750 || math.Abs(run.TrueValue-1.5018881884) > 1e-9 {
		t.Errorf("%d winners where 628 are expected; true value %v", winners, run.TrueValue)
	}
}

func TestBinomialDrawsHaveTheReferenceDistribution(t *testing.T) {
	const draws, trials, p = 50_000, 10, 0.2
	r := rand.New(rand.NewPCG(1, 2))
	var counts [trials + 1]float64
	for range draws {
		counts[binomial(r, trials, p)]++
	}
	for successes, got := range counts {
		if want := draws * loot.Exactly(trials, successes, p); math.Abs(got-want) > 1+4*math.Sqrt(want) {
			t.Errorf("%d successes came %v times, want about %.1f", successes, got, want)
		}
	}
}

func TestLongPowerballRunsWinEachTierAsOftenAsExpected(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, tickets := range []int{mostPlayed + 1, 1_000_000_000, maxTickets} {
		for _, tier := range (Powerball{tickets}).Play(r).Tiers {
			if math.Abs(float64(tier.Wins)-tier.Expected) > 1+5*math.Sqrt(tier.Expected) {
				t.Errorf("%d tickets won %s %d times, where %.1f are expected", tickets, tier.Name, tier.Wins, tier.Expected)
			}
		}
	}
}

func TestMontyHallApproachesTheExactChances(t *testing.T) {
	run := MontyHall{Doors: 4, Opened: 1, Games: 50_000}.Play(rand.New(rand.NewPCG(1, 2)))
	for want, strategy := range map[string]Strategy{"25%": run.Stay, "37.5%": run.Switch} {
		if rate := strategy.Rates[len(strategy.Rates)-1].Y; strategy.Exact.String() != want || math.Abs(rate-strategy.Exact.Yes) > 0.01 {
			t.Errorf("exactly %v and played %v, want %s", strategy.Exact, rate, want)
		}
	}
}
