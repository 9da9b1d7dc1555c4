// Package montyhall plays the Monty Hall game with three or more doors.
package montyhall

import (
	"math/rand/v2"
	"strconv"
)

// What a door can hide.
const (
	Car  = "Car"
	Goat = "Goat"
)

// Door returns the name of a door, counting from 1.
func Door(number int) string { return "Door " + strconv.Itoa(number) }

// InitializeGame hides the car behind one of n doors.
func InitializeGame(r *rand.Rand, n int) map[string]string {
	game := make(map[string]string, n)
	for i := range n {
		game[Door(i+1)] = Goat
	}
	game[Door(1+r.IntN(n))] = Car
	return game
}

// HostOpens returns a door that is neither the pick nor the car's.
func HostOpens(r *rand.Rand, game map[string]string, pick string) string {
	return randomDoor(r, len(game), func(door string) bool { return door != pick && game[door] != Car })
}

// SwitchDoor returns one of the n doors that is neither the pick nor open.
func SwitchDoor(r *rand.Rand, n int, pick, opened string) string {
	return randomDoor(r, n, func(door string) bool { return door != pick && door != opened })
}

// randomDoor goes by number, not by ranging over the game, so that a seed
// replays the same choice.
func randomDoor(r *rand.Rand, n int, allowed func(door string) bool) string {
	var doors []string
	for i := range n {
		if door := Door(i + 1); allowed(door) {
			doors = append(doors, door)
		}
	}
	return doors[r.IntN(len(doors))]
}

// Play plays one game in which the host opens some doors, at most doors-2, and
// reports whether staying wins and whether switching would have.
func Play(r *rand.Rand, doors, opened int) (stayWins, switchWins bool) {
	if car, pick := r.IntN(doors), r.IntN(doors); car == pick {
		return true, false
	}
	// The car is behind one of the other closed doors, whichever the host left.
	return false, r.IntN(doors-1-opened) == 0
}

// WinRate returns the fraction of trials ≥ 1 games that a player wins when the
// host opens one of n doors.
func WinRate(r *rand.Rand, n, trials int, switches bool) float64 {
	wins := 0
	for range trials {
		stayWins, switchWins := Play(r, n, 1)
		if switches && switchWins || !switches && stayWins {
			wins++
		}
	}
	return float64(wins) / float64(trials)
}

// SwitchWins returns the chance of winning by switching at random after the
// host opens some doors, at most doors-2.
func SwitchWins(doors, opened int) float64 {
	return float64(doors-1) / (float64(doors) * float64(doors-1-opened))
}
