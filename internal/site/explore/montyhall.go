package explore

import (
	"math/rand/v2"

	"github.com/fore-judge/fore/reference/montyhall"
)

const (
	maxDoors = 100
	maxGames = 100_000
)

// MontyHall asks for games in which the host opens some of the doors.
type MontyHall struct{ Doors, Opened, Games int }

// MontyHallDefaults are the game's fields as it opens.
func MontyHallDefaults() map[string]string {
	return map[string]string{"doors": "3", "opened": "1", "games": "1,000"}
}

// ReadMontyHall reads the fields of MontyHallDefaults.
func ReadMontyHall(f *Form) MontyHall {
	m := MontyHall{Doors: f.whole("doors", 3, maxDoors)}
	mostOpened := maxDoors - 2
	if f.Valid() {
		mostOpened = m.Doors - 2
	}
	if m.Opened = f.whole("opened", 1, mostOpened); f.Errors["opened"] != "" {
		f.Errors["opened"] = "The host must open at least one door, and leave your pick and one other closed."
	}
	m.Games = f.whole("games", 1, maxGames)
	return m
}

// MontyHallRun plays both strategies on the same games.
type MontyHallRun struct {
	MontyHall
	Stay, Switch Strategy
}

// Strategy is how one way of playing fared.
type Strategy struct {
	Exact Chance
	Wins  int
	// Rates gives the share of games won so far, by the number of games.
	Rates []Point
}

// Play plays the games.
func (m MontyHall) Play(r *rand.Rand) MontyHallRun {
	stay, switched := 1/float64(m.Doors), montyhall.SwitchWins(m.Doors, m.Opened)
	run := MontyHallRun{
		MontyHall: m,
		Stay:      Strategy{Exact: Chance{Yes: stay, No: 1 - stay}},
		Switch:    Strategy{Exact: Chance{Yes: switched, No: 1 - switched}},
	}
	for game := 1; game <= m.Games; game++ {
		stayWins, switchWins := montyhall.Play(r, m.Doors, m.Opened)
		run.Stay.record(stayWins, game, m.Games)
		run.Switch.record(switchWins, game, m.Games)
	}
	return run
}

func (s *Strategy) record(won bool, game, games int) {
	if won {
		s.Wins++
	}
	if game%max(1, games/runPoints) == 0 || game == games {
		s.Rates = append(s.Rates, Point{float64(game), float64(s.Wins) / float64(game)})
	}
}
