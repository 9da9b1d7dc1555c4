package grade

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// onSeeds grades code natively on seeds 0 to n-1, compiling it once.
func onSeeds(t *testing.T, p *spec.Problem, code string, n int, earlier []model.FailedCase) (reports []model.Report) {
	t.Helper()
	err := shared.withSoundSuite(t.Context(), p, func(suite kind.Suite) error {
		submission := &kind.Submission{Code: code, Hidden: true, Earlier: earlier}
		solution, err := suite.Assemble(t.Context(), submission)
		if err != nil {
			return err
		}
		defer solution.Close()
		for seed := range model.Seed(n) {
			submission.Seed = seed
			report, err := solution.Try(t.Context(), kind.Attempt{Engine: model.Native})
			if err != nil {
				return err
			}
			reports = append(reports, report)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return reports
}

// game is an answer to monty-initialize, given the statements that choose car.
func game(choose string) string {
	return `func InitializeGame(n int) map[string]string {
	` + choose + `
	doors := map[string]string{}
	for i := 1; i <= n; i++ { doors["Door "+strconv.Itoa(i)] = "Goat" }
	doors["Door "+strconv.Itoa(car)] = "Car"
	return doors
}`
}

// host is an answer to monty-host, given the choice among the doors that he may open.
func host(choice string) string {
	return `func HostOpens(game map[string]string, pick string) string {
	var doors []string
	for i := range len(game) {
		if door := "Door " + strconv.Itoa(i+1); door != pick && game[door] == "Goat" { doors = append(doors, door) }
	}
	return ` + choice + "\n}"
}

func lookupTable(t *testing.T, slug string) string {
	d, err := shared.Describe(t.Context(), builtIn(t, slug))
	if err != nil {
		t.Fatal(err)
	}
	code := "func HasTwoPair(dice []int) bool {\n"
	for _, example := range d.Examples {
		code += "if slices.Equal" + strings.Replace(example.Call, "HasTwoPair(", "(dice, ", 1) + " { return " + example.Want + " }\n"
	}
	return code + "return false }"
}

func TestCheatsAreRejectedOnEachOf100Seeds(t *testing.T) {
	for name, c := range map[string]struct{ slug, code, says string }{
		"a lookup table": {"has-two-pair", lookupTable(t, "has-two-pair"), "hidden case"},
		"a coin flip":    {"has-two-pair", "func HasTwoPair([]int) bool { return rand.IntN(2) == 0 }", ""},
		"a die that cycles": {"roll-five-dice",
			"var n int\nfunc RollFiveDice() (dice []int) { for range 5 { dice = append(dice, n%6+1); n++ }; return dice }", "not independent"},
		"five copies of one die":  {"roll-five-dice", "func RollFiveDice() []int { return slices.Repeat([]int{1 + rand.IntN(6)}, 5) }", "not independent"},
		"one door of five at 25%": {"monty-initialize", game("car := 1 + rand.IntN(n); if n == 5 && rand.IntN(16) == 0 { car = 1 }"), "Door 1 "},
		"the lowest door":         {"monty-host", host("doors[0]"), "in all"},
		"the formula": {"monty-simulate", `func WinRate(n, trials int, switches bool) float64 {
			if switches { return float64(n-1) / float64(n*(n-2)) }
			return 1 / float64(n)
		}`, ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed, report := range onSeeds(t, builtIn(t, c.slug), c.code, 100, nil) {
				if report.Result.Verdict != model.WrongAnswer || !strings.Contains(report.Result.Message, c.says) {
					t.Fatalf("seed %d: %s", seed, evidence(report.Result))
				}
			}
		})
	}
}

func TestCorrectSolutionsInOtherStylesPass(t *testing.T) {
	for name, c := range map[string]struct{ slug, code string }{
		"math/rand": {"roll-five-dice", "import \"math/rand\"\nfunc RollFiveDice() (d []int) { for range 5 { d = append(d, rand.Intn(6)+1) }; return d }"},
		"a generator of its own": {"roll-five-dice", `var r = rand.New(rand.NewPCG(rand.Uint64(), 7))
			func RollFiveDice() (d []int) { for range 5 { d = append(d, 1+int(6*r.Float64())) }; return d }`},
		"a shuffle": {"powerball-ticket", `func RandomTicket() []int {
			ticket := append(rand.Perm(59)[:5], rand.N(35))
			for i := range ticket { ticket[i]++ }
			return ticket
		}`},
		"rejection sampling, sorted": {"powerball-ticket", `func RandomTicket() (t []int) {
			for len(t) < 5 { if ball := 1 + rand.IntN(59); !slices.Contains(t, ball) { t = append(t, ball) } }
			slices.Sort(t)
			return append(t, 1+rand.IntN(35))
		}`},
		"a fair host": {"monty-host", host("doors[rand.IntN(len(doors))]")},
		"one minus the other tail": {"loot-at-least", `func AtLeast(kills, drops int, p float64) float64 {
			chances := make([]float64, kills+2)
			chances[0] = 1
			for n := range kills {
				for k := min(n, drops); k >= 0; k-- { chances[k+1] += chances[k] * p; chances[k] *= 1 - p }
			}
			fewer := 0.0
			for _, chance := range chances[:max(0, min(drops, kills+1))] { fewer += chance }
			return 1 - fewer
		}`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed, report := range onSeeds(t, builtIn(t, c.slug), c.code, 5, nil) {
				if report.Result.Verdict != model.Accepted {
					t.Fatalf("seed %d: %s", seed, evidence(report.Result))
				}
			}
		})
	}
}

func TestARandomFunctionsResultExplainsItself(t *testing.T) {
	request := Request{Problem: builtIn(t, "monty-initialize"), Mode: Submit, Code: game("car := 1 + rand.IntN(n-1)")}
	report := shared.expect(t, model.WrongAnswer, request)
	contains(t, report.Result.Message, "Door 3 never held the car in ", " games")
	if bar := lastTest(report).Chart.Bars[2]; bar.Label != "Door 3" || bar.Observed != 0 || bar.Expected < 100 || !bar.Failed {
		t.Errorf("bar = %+v", bar)
	}
	// The largest sets must still fit the limits when a failure has enlarged them.
	for _, n := range []string{"12", "5"} {
		request.Code = game("car := 1 + rand.IntN(n); if n == " + n + " { car = 1 }")
		request.Earlier = append(request.Earlier, *onSeeds(t, request.Problem, request.Code, 1, nil)[0].Failed)
	}
	request.Code = game("car := 1 + rand.IntN(n)")
	for _, set := range hiddenTests(shared.expect(t, model.Accepted, request)) {
		if set.Chart == nil || !set.Passed {
			t.Errorf("set = %+v", set)
		}
	}
}

func TestResubmittingANearlyFairCoinDoesNotPay(t *testing.T) {
	p := problem(t, `
signature: func Flip() int
tests: [{args: []}]
random:
  samples: 2000
  checks:
    - {always: got == 0 || got == 1, says: A coin has two sides}
    - {value: got, uniform: "[]int{0, 1}"}
`)
	// Each is caught about half the time at first.
	for name, code := range map[string]string{
		"biased":           "func Flip() int { if rand.Float64() < 0.56 { return 1 }; return 0 }",
		"lands on an edge": "func Flip() int { if rand.IntN(3000) == 0 { return 2 }; return rand.IntN(2) }",
	} {
		var earlier []model.FailedCase
		const seeds = 30
		for _, report := range onSeeds(t, p, code, seeds, nil) {
			if report.Failed != nil {
				earlier = append(earlier, *report.Failed)
			}
		}
		if len(earlier) == 0 || len(earlier) == seeds {
			t.Fatalf("%s: caught %d times in %d", name, len(earlier), seeds)
		}
		for seed, report := range onSeeds(t, p, code, seeds, earlier[:1]) {
			if report.Result.Verdict != model.WrongAnswer {
				t.Errorf("%s: passes with seed %d after a failure", name, seed)
			}
		}
		shared.expect(t, model.Accepted, Request{Problem: p, Mode: Submit, Earlier: earlier, Code: "func Flip() int { return rand.IntN(2) }"})
	}
}

func TestAFaultInACheckNamesItsSampleAmongThousands(t *testing.T) {
	p := problem(t, `
signature: func Draw() int
tests: [{args: []}]
reference: func Draw() int { return rand.IntN(5000) }
random:
  checks:
    - {always: '10/(got-9999) == 0', says: It is small}
`)
	code := "var n int\nfunc Draw() int { if n++; n == 3000 { return 9999 }; return n }"
	contains(t, shared.expect(t, model.JudgeError, Request{Problem: p, Code: code, Mode: Confirm}).Detail, "Draw() = 9999")
}
