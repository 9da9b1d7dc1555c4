package explore

import (
	"math"
	"sort"

	"github.com/fore-judge/fore/reference/loot"
)

const (
	// MaxKills bounds the loot calculator's inputs and its search for milestones.
	MaxKills = 20_000

	lootCurvePoints = 48
	shortestCurve   = 10
)

// Loot asks for the chance of at least Drops drops in Kills kills that each drop with chance P.
type Loot struct {
	P            float64
	Drops, Kills int
	// Rate is P in the asker's own terms: "2.5%" or "1 in 512".
	Rate string
}

// LootDefaults are the calculator's fields as it opens.
func LootDefaults() map[string]string {
	return map[string]string{"chance": "20%", "drops": "2", "kills": "10"}
}

// ReadLoot reads the fields of LootDefaults.
func ReadLoot(f *Form) Loot {
	p, rate := f.chance("chance")
	return Loot{P: p, Rate: rate, Drops: f.whole("drops", 0, MaxKills), Kills: f.whole("kills", 0, MaxKills)}
}

// LootAnswer is what the calculator shows.
type LootAnswer struct {
	Loot
	AtLeast Chance
	// Curve gives the chance by the number of kills.
	Curve      []Point
	Milestones []Milestone
}

// Milestone is the fewest kills that make the chance at least Percent. Reached is false if MaxKills do not.
type Milestone struct {
	Percent, Kills int
	Reached        bool
}

// Answer works it out.
func (l Loot) Answer() LootAnswer {
	answer := LootAnswer{Loot: l, AtLeast: l.after(l.Kills)}
	reach := max(l.Kills, shortestCurve)
	for _, percent := range []int{50, 90, 99} {
		milestone := l.milestone(percent)
		answer.Milestones = append(answer.Milestones, milestone)
		if milestone.Reached {
			reach = max(reach, milestone.Kills)
		}
	}
	answer.Curve = l.curve(reach)
	return answer
}

func (l Loot) after(kills int) Chance {
	fewer, atLeast := loot.Tails(kills, l.Drops, l.P)
	return Chance{Yes: atLeast, No: fewer, Exact: l.Drops == 0 || l.Drops > kills || l.P == 0 || l.P == 1}
}

func (l Loot) milestone(percent int) Milestone {
	const rounding = 1e-12 // so that one toss of a coin reaches 50%
	enough := func(kills int) bool { return l.after(kills).Yes >= float64(percent)/100-rounding }
	// Doubling first keeps the usual, small answers cheap.
	bound := 1
	for bound < MaxKills && !enough(bound) {
		bound *= 2
	}
	kills := sort.Search(min(bound, MaxKills)+1, enough)
	return Milestone{Percent: percent, Kills: kills, Reached: kills <= MaxKills}
}

func (l Loot) curve(reach int) (curve []Point) {
	steps := min(reach, lootCurvePoints)
	previous := -1
	for i := range steps + 1 {
		kills := int(math.Round(float64(i*reach) / float64(steps)))
		if previous < l.Kills && l.Kills < kills {
			curve = append(curve, Point{float64(l.Kills), l.after(l.Kills).Yes})
		}
		curve, previous = append(curve, Point{float64(kills), l.after(kills).Yes}), kills
	}
	return curve
}
