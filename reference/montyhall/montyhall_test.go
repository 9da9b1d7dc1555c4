package montyhall

import (
	"maps"
	"math"
	"math/rand/v2"
	"testing"
)

const games = 20_000

func checkRate(t *testing.T, name string, got, want float64) {
	t.Helper()
	if deviation := math.Sqrt(want * (1 - want) / games); !(math.Abs(got-want) <= 5*deviation) {
		t.Errorf("%s: rate %v, want about %v", name, got, want)
	}
}

func checkUniform(t *testing.T, draw func() string, want ...string) {
	t.Helper()
	counts := map[string]float64{}
	for range games {
		counts[draw()]++
	}
	if len(counts) != len(want) {
		t.Errorf("drew %v, want only %v", counts, want)
	}
	for _, door := range want {
		checkRate(t, door, counts[door]/games, 1/float64(len(want)))
	}
}

func TestKnownValues(t *testing.T) {
	for _, c := range []struct {
		doors, opened int
		want          float64
	}{{3, 1, 2.0 / 3}, {100, 98, 0.99}, {4, 1, 0.375}, {5, 0, 0.2}} {
		if got := SwitchWins(c.doors, c.opened); got != c.want {
			t.Errorf("SwitchWins(%d, %d) = %v, want %v", c.doors, c.opened, got, c.want)
		}
	}
}

func TestChoicesAreUniform(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	checkUniform(t, func() string {
		game := InitializeGame(r, 3)
		maps.DeleteFunc(game, func(_, prize string) bool { return prize == Goat })
		cars := ""
		for door := range game {
			cars += door
		}
		return cars
	}, "Door 1", "Door 2", "Door 3")
	game := map[string]string{"Door 1": Goat, "Door 2": Car, "Door 3": Goat, "Door 4": Goat}
	checkUniform(t, func() string { return HostOpens(r, game, "Door 1") }, "Door 3", "Door 4")
	checkUniform(t, func() string { return HostOpens(r, game, "Door 2") }, "Door 1", "Door 3", "Door 4")
	checkUniform(t, func() string { return SwitchDoor(r, 4, "Door 4", "Door 1") }, "Door 2", "Door 3")
}

func TestShortcutsAgreeWithTheGamePlayedInFull(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for _, n := range []int{3, 4, 10} {
		wins := 0.0
		for range games {
			game, pick := InitializeGame(r, n), Door(1+r.IntN(n))
			if game[SwitchDoor(r, n, pick, HostOpens(r, game, pick))] == Car {
				wins++
			}
		}
		checkRate(t, "in full", wins/games, SwitchWins(n, 1))
		checkRate(t, "switching", WinRate(r, n, games, true), SwitchWins(n, 1))
		checkRate(t, "staying", WinRate(r, n, games, false), 1/float64(n))
	}
}

func TestSwitchingWinsWheneverStayingLosesIfOneDoorIsLeft(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for range 1000 {
		if stayWins, switchWins := Play(r, 10, 8); stayWins == switchWins {
			t.Fatalf("staying and switching both gave %v", stayWins)
		}
	}
}
