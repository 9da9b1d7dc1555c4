package chance

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/problem/spec"
)

var (
	intsType = value.Type{Nodes: []value.Node{{Form: value.SliceForm, Name: "[]int", Parts: []int{1}}, {Form: value.IntForm, Name: "int", Size: 64}}}
	intType  = intsType.Elem()
)

func ints(numbers ...int) value.Value {
	list := value.OfList()
	for _, n := range numbers {
		list.Items = append(list.Items, value.OfInt(int64(n)))
	}
	return list
}

func upTo(n int) value.Value { return ints(rand.New(rand.NewPCG(0, 0)).Perm(n)...) }

type terms = map[string]value.Value

// A sampler returns the observation of the i'th call.
type sampler func(r *rand.Rand, i int) value.Value

type subject struct {
	check   spec.Check
	terms   terms
	correct sampler
	// cheats are keyed by a part of the explanation that they must get.
	cheats map[string]sampler
}

func one(n int) value.Value { return value.OfInt(int64(n)) }

func share(r *rand.Rand, trials int, chance float64) value.Value {
	wins := 0
	for range trials {
		if r.Float64() < chance {
			wins++
		}
	}
	return value.OfFloat(float64(wins) / float64(trials))
}

func subjects() map[string]subject {
	var deck []int
	var last value.Value
	return map[string]subject{
		"value": {
			spec.Check{Kind: spec.Value, Between: true, Label: "Door {}", Says: "held the car"}, terms{"uniform": ints(1, 2, 3, 4, 5)},
			func(r *rand.Rand, _ int) value.Value { return one(1 + r.IntN(5)) },
			map[string]sampler{
				"Door 5 never held the car in 6,000 games; chance would give about 1,200.": func(r *rand.Rand, _ int) value.Value { return one(1 + r.IntN(4)) },
				"Door 0 held the car, which should never happen.":                          func(r *rand.Rand, _ int) value.Value { return one(r.IntN(5)) },
				"Door 2 held the car in all 6,000 games":                                   func(*rand.Rand, int) value.Value { return one(2) },
				"Successive games are not independent":                                     func(_ *rand.Rand, i int) value.Value { return one(1 + i%5) },
			},
		},
		"weights": {
			spec.Check{Kind: spec.Value}, terms{"weights": value.OfMap(one(1), one(9), one(2), value.OfFloat(1), one(3), one(0))},
			func(r *rand.Rand, _ int) value.Value { return one(1 + r.IntN(10)/9) },
			map[string]sampler{
				"chance would give about":     func(r *rand.Rand, _ int) value.Value { return one(1 + r.IntN(7)/6) },
				"3 came up, which should nev": func(r *rand.Rand, _ int) value.Value { return one(1 + r.IntN(3)) },
			},
		},
		"many values": {
			spec.Check{Kind: spec.Value, Between: true}, terms{"uniform": upTo(300)},
			func(r *rand.Rand, _ int) value.Value { return one(r.IntN(300)) },
			map[string]sampler{"not independent": func(_ *rand.Rand, i int) value.Value { return one(i * 37 % 300) }},
		},
		"each": {
			spec.Check{Kind: spec.Each, Within: true, Between: true}, terms{"uniform": upTo(6)},
			func(r *rand.Rand, _ int) value.Value { return ints(r.IntN(6), r.IntN(6), r.IntN(6)) },
			map[string]sampler{
				"index 0 and the value at index 1 matched in all": func(r *rand.Rand, _ int) value.Value { return ints(slices.Repeat([]int{r.IntN(6)}, 3)...) },
				"never matched":               func(r *rand.Rand, _ int) value.Value { return ints(r.Perm(6)[:3]...) },
				"At index 2: 5 never came up": func(r *rand.Rand, _ int) value.Value { return ints(r.IntN(6), r.IntN(6), r.IntN(5)) },
				"went together": func(r *rand.Rand, _ int) value.Value {
					first := r.IntN(6)
					return ints(first, r.IntN(6), (first+[]int{0, 1, 1, 1, 1, 1}[r.IntN(6)])%6)
				},
				"one call later": func(r *rand.Rand, i int) value.Value {
					if i == 0 {
						last = ints(0, 0, 0)
					}
					last = value.OfList(last.Items[2], one(r.IntN(6)), one(r.IntN(6)))
					return last
				},
			},
		},
		"subset": {
			spec.Check{Kind: spec.Subset, Between: true}, terms{"uniform": upTo(20), "size": one(4)},
			func(r *rand.Rand, _ int) value.Value { return ints(slices.Sorted(slices.Values(r.Perm(20)[:4]))...) },
			map[string]sampler{
				"twice in one call": func(r *rand.Rand, _ int) value.Value { return ints(r.IntN(20), r.IntN(20), r.IntN(20), r.IntN(20)) },
				"19 never came up":  func(r *rand.Rand, _ int) value.Value { return ints(r.Perm(19)[:4]...) },
				"not 4":             func(r *rand.Rand, _ int) value.Value { return ints(r.Perm(20)[:3]...) },
				"came up together": func(r *rand.Rand, _ int) value.Value {
					n := r.IntN(20)
					return ints(n, (n+1)%20, (n+2)%20, (n+3)%20)
				},
				"shared 0 values": func(r *rand.Rand, i int) value.Value {
					if i%5 == 0 {
						deck = r.Perm(20)
					}
					return ints(deck[i%5*4:][:4]...)
				},
			},
		},
		"proportion": {
			spec.Check{Kind: spec.Proportion, Between: true, Says: "win rate"}, terms{"trials": one(12), "chance": value.OfFloat(2.0 / 3)},
			func(r *rand.Rand, _ int) value.Value { return share(r, 12, 2.0/3) },
			map[string]sampler{
				"The win rate was 0.6667 in all 6,000 games": func(*rand.Rand, int) value.Value { return value.OfFloat(2.0 / 3) },
				"it should average 0.6667":                   func(r *rand.Rand, _ int) value.Value { return share(r, 12, 0.64) },
				"is not spread":                              func(r *rand.Rand, _ int) value.Value { return share(r, 6, 2.0/3) },
				"was NaN":                                    func(*rand.Rand, int) value.Value { return value.OfFloat(math.NaN()) },
				"no count of successes":                      func(r *rand.Rand, _ int) value.Value { return share(r, 13, 2.0/3) },
			},
		},
		"estimate": {
			spec.Check{Kind: spec.Estimate, Between: true},
			terms{"mean": value.OfFloat(0.5), "sd": value.OfFloat(math.Sqrt(1.0 / 12)), "min": one(0), "max": one(1)},
			func(r *rand.Rand, _ int) value.Value { return value.OfFloat(r.Float64()) },
			map[string]sampler{
				"must be from 0 to 1": func(r *rand.Rand, _ int) value.Value { return value.OfFloat(r.NormFloat64()) },
				"is not spread":       func(r *rand.Rand, _ int) value.Value { return value.OfFloat((r.Float64() + r.Float64()) / 2) },
				"not independent":     func(_ *rand.Rand, i int) value.Value { return value.OfFloat(float64(i) / 6000) },
			},
		},
	}
}

func (s subject) declare() (*Expectation, error) {
	observed := intType
	if s.check.Kind == spec.Each || s.check.Kind == spec.Subset {
		observed = intsType
	}
	return Declare(s.check, "games", observed, s.terms)
}

func (s subject) test(t *testing.T, next sampler, seed uint64, n int, alpha float64) Finding {
	t.Helper()
	expectation, err := s.declare()
	if err != nil {
		t.Fatal(err)
	}
	r, observed := rand.New(rand.NewPCG(seed, 0)), make([]value.Value, n)
	for i := range observed {
		observed[i] = next(r, i)
	}
	return expectation.Test(observed, alpha)
}

func TestCheatsAreExplained(t *testing.T) {
	for name, s := range subjects() {
		for explanation, cheat := range s.cheats {
			if got := s.test(t, cheat, 1, 6000, 1e-8).Message; !strings.Contains(got, explanation) {
				t.Errorf("%s: got %q, want it to say %q", name, got, explanation)
			}
		}
	}
}

// The budget of a whole check, with all its parts, is kept at a size that can be observed.
func TestCalibration(t *testing.T) {
	const rounds, alpha = 400, 0.05
	for name, s := range subjects() {
		failures := 0
		for seed := range uint64(rounds) {
			if s.test(t, s.correct, seed, 300, alpha).Message != "" {
				failures++
			}
		}
		t.Logf("%s: %d of %d", name, failures, rounds)
		if failures > rounds*alpha {
			t.Errorf("%s: %d false failures in %d exceed the budget of %g", name, failures, rounds, alpha)
		}
	}
}

func TestTheChartCarriesTheCounts(t *testing.T) {
	finding := subjects()["value"].test(t, func(_ *rand.Rand, i int) value.Value { return one(1 + i%4) }, 1, 6000, 1e-8)
	want := "{What held the car 6000 [{Door 1 1500 1200 true} {Door 2 1500 1200 true} {Door 3 1500 1200 true} {Door 4 1500 1200 true} {Door 5 0 1200 true}]}"
	if got := fmt.Sprint(*finding.Chart); got != want {
		t.Errorf("chart = %s, want %s", got, want)
	}
}

func TestNumberedNamesAreChartedInCountingOrder(t *testing.T) {
	want := []string{"1", "2", "10", "11", "Door 9", "Door 10", "goat"}
	got := slices.Sorted(slices.Values(want))
	slices.SortFunc(got, func(a, b string) int { return readingOrder(value.OfString(a), value.OfString(b)) })
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestImpossibleDeclarations(t *testing.T) {
	for says, s := range map[string]subject{
		"at least one value":   {check: spec.Check{Kind: spec.Value}, terms: terms{"uniform": ints()}},
		"the weight of 1 is":   {check: spec.Check{Kind: spec.Value}, terms: terms{"weights": value.OfMap(one(1), one(-1))}},
		"must be from 1 to 3":  {check: spec.Check{Kind: spec.Subset}, terms: terms{"uniform": upTo(3), "size": one(4)}},
		"lists a value twice":  {check: spec.Check{Kind: spec.Subset}, terms: terms{"uniform": ints(1, 1), "size": one(1)}},
		"trials is 0":          {check: spec.Check{Kind: spec.Proportion}, terms: terms{"trials": one(0), "chance": one(1)}},
		"chance is NaN":        {check: spec.Check{Kind: spec.Proportion}, terms: terms{"trials": one(1), "chance": value.OfFloat(math.NaN())}},
		"must be from 0 to 1":  {check: spec.Check{Kind: spec.Estimate}, terms: terms{"mean": one(1), "sd": one(2), "min": one(0), "max": one(2)}},
		"the mean 3 must lie ": {check: spec.Check{Kind: spec.Estimate}, terms: terms{"mean": one(3), "sd": one(0), "min": one(0), "max": one(2)}},
	} {
		if _, err := s.declare(); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want an error that says %q", err, says)
		}
	}
}
