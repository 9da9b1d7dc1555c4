// Package reference finds the native reference implementations that problem
// files name, such as "dice.HasTwoPair".
//
// A reference that needs randomness takes a *rand.Rand from math/rand/v2 before
// the arguments of the problem's signature.
package reference

import (
	"maps"
	"reflect"
	"slices"
	"sync"

	"github.com/fore-judge/fore/reference/dice"
	"github.com/fore-judge/fore/reference/loot"
	"github.com/fore-judge/fore/reference/montyhall"
	"github.com/fore-judge/fore/reference/powerball"
)

// Lookup returns the function called name.
func Lookup(name string) (reflect.Value, bool) {
	function, ok := functions()[name]
	return function, ok
}

// Names returns every name that Lookup knows, sorted.
func Names() []string { return slices.Sorted(maps.Keys(functions())) }

var functions = sync.OnceValue(func() map[string]reflect.Value {
	return map[string]reflect.Value{
		"dice.Choose":             reflect.ValueOf(dice.Choose),
		"dice.Sequences":          reflect.ValueOf(dice.Sequences),
		"dice.Histogram":          reflect.ValueOf(dice.Histogram),
		"dice.RollFiveDice":       reflect.ValueOf(dice.RollFiveDice),
		"dice.HasTwoPair":         reflect.ValueOf(dice.HasTwoPair),
		"dice.TwoPairWays":        reflect.ValueOf(dice.TwoPairWays),
		"dice.TwoPairProbability": reflect.ValueOf(dice.TwoPairProbability),

		"powerball.Outcomes":               reflect.ValueOf(powerball.Outcomes),
		"powerball.Probabilities":          reflect.ValueOf(powerball.Probabilities),
		"powerball.Odds":                   reflect.ValueOf(powerball.Odds),
		"powerball.ExpectedWinnings":       reflect.ValueOf(powerball.ExpectedWinnings),
		"powerball.ExpectedWithoutJackpot": reflect.ValueOf(powerball.ExpectedWithoutJackpot),
		"powerball.LosingProbability":      reflect.ValueOf(powerball.LosingProbability),
		"powerball.RandomTicket":           reflect.ValueOf(powerball.RandomTicket),
		"powerball.Winnings":               reflect.ValueOf(powerball.Winnings),
		"powerball.EstimateWinnings":       reflect.ValueOf(powerball.EstimateWinnings),
		"powerball.StandardError":          reflect.ValueOf(powerball.StandardError),

		"montyhall.InitializeGame": reflect.ValueOf(montyhall.InitializeGame),
		"montyhall.HostOpens":      reflect.ValueOf(montyhall.HostOpens),
		"montyhall.SwitchDoor":     reflect.ValueOf(montyhall.SwitchDoor),
		"montyhall.WinRate":        reflect.ValueOf(montyhall.WinRate),
		"montyhall.SwitchWins":     reflect.ValueOf(montyhall.SwitchWins),

		"loot.NoDrop":           reflect.ValueOf(loot.NoDrop),
		"loot.Both":             reflect.ValueOf(loot.Both),
		"loot.Either":           reflect.ValueOf(loot.Either),
		"loot.LastKills":        reflect.ValueOf(loot.LastKills),
		"loot.Exactly":          reflect.ValueOf(loot.Exactly),
		"loot.FewerThan":        reflect.ValueOf(loot.FewerThan),
		"loot.AtLeastOnce":      reflect.ValueOf(loot.AtLeastOnce),
		"loot.AtLeast":          reflect.ValueOf(loot.AtLeast),
		"loot.ExpectedKills":    reflect.ValueOf(loot.ExpectedKills),
		"loot.AtLeastDefective": reflect.ValueOf(loot.AtLeastDefective),
		"loot.LuckyPass":        reflect.ValueOf(loot.LuckyPass),
	}
})
