package grade

import (
	"fmt"
	"testing"

	"github.com/fore-judge/fore/internal/model"
)

func TestLibraryValuesAndEffects(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct{ problem, right, wrong, shown string }{
		"time": {`
signature: func Later(t time.Time, by []time.Duration) map[string]*time.Time
tests:
  - {args: [2020-01-01, [1h30m, 5]], want: {at: "2020-01-01T02:30:00.000000005+01:00"}}
cases: 3
generate: |
  func Generate(r *rand.Rand) (time.Time, []time.Duration) { return time.Unix(r.Int64N(1e9), 7).In(time.FixedZone("X", -60)), nil }
reference: |
  func Later(t time.Time, by []time.Duration) map[string]*time.Time { for _, d := range by { t = t.Add(d) }; return map[string]*time.Time{"at": &t} }`,
			`func Later(t time.Time, by []time.Duration) map[string]*time.Time { for _, d := range by { t = t.Add(d) }; t = t.UTC(); return map[string]*time.Time{"at": &t} }`,
			`func Later(time.Time, []time.Duration) map[string]*time.Time { return map[string]*time.Time{"at": {}} }`,
			`Later(time.Date(2020, time.January, 1, 0, 0, 0, 0, time.UTC), []time.Duration{time.Hour + 30*time.Minute, 5*time.Nanosecond}) gave map[string]*time.Time{"at": new(time.Time{})}`},
		"big": {`
signature: func Over(n *big.Int, r *big.Rat) (*big.Rat, *big.Int)
tests:
  - {args: [-1e30, 0.75], want: [-4e30/3, null]}
checker: |
  func Check(n *big.Int, r, got *big.Rat, none *big.Int) error {
    if got == nil || none != nil || got.Mul(got, r).Cmp(new(big.Rat).SetInt(n)) != 0 { return errors.New("no") }
    return nil
  }`,
			`func Over(n *big.Int, r *big.Rat) (*big.Rat, *big.Int) { return r.Quo(new(big.Rat).SetInt(n), r), nil }`,
			`func Over(n *big.Int, r *big.Rat) (*big.Rat, *big.Int) { r.Num().SetInt64(2); return r, n }`,
			`gave big.NewRat(1, 2), big.NewInt(-1000000000000000000000000000000)`},
		"in place": {`
signature: func Rev(xs []int)
tests: [{args: [[1, 2]]}]
reference: func Rev(other []int) { slices.Reverse(other) }`,
			`func Rev(xs []int) { slices.Reverse(xs) }`, `func Rev(xs []int) { xs = []int{2, 1} }`, `gave xs = []int{1, 2}, want xs = []int{2, 1}`},
		"printing": {`
signature: func List(names []string)
tests: [{args: [[a]], want: "a\n"}, {args: [[]], want: ""}]
hidden: [{args: [[b, c]], want: "b\nc\n"}]`,
			`func init() { fmt.Print("early") }; func List(names []string) { println("note"); for _, name := range names { fmt.Println(name) } }`,
			`func List(names []string) { fmt.Print(strings.Join(names, "")) }`, `gave prints "a", want prints "a\n"`},
		"all at once": {`
signature: func Move(from, to *int) bool
changes: [to, from]
prints: true
tests: [{args: [1, 2], want: [true, 3, 0, moved]}]`,
			`func Move(a, b *int) bool { *a, *b = 0, *a+*b; fmt.Print("moved"); return true }`,
			`func Move(a, b *int) bool { return true }`, `gave true, to = new(int(2)), from = new(int(1)), prints ""`},
		"random": {`
signature: func Flip(coins []bool)
changes: coins
prints: true
random: {samples: 200, sets: [{args: [[false]]}], checks: [{always: 'got2 == fmt.Sprint(got)'}, {value: 'got[0]', uniform: [true, false]}]}`,
			`func Flip(coins []bool) { coins[0] = rand.IntN(2) == 0; fmt.Print(coins) }`, `func Flip([]bool) {}`, `gave coins = []bool{false}, prints ""`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := problem(t, test.problem)
			for _, engine := range []model.Engine{model.Interp, model.Native} {
				shared.expect(t, model.Accepted, Request{Problem: p, Code: test.right, Mode: Submit, Engine: engine, CPU: patient})
			}
			contains(t, evidence(shared.expect(t, model.WrongAnswer, Request{Problem: p, Code: test.wrong, Mode: Run, Engine: model.Interp}).Result), test.shown)
		})
	}
}

func TestEffectsThatAreUnclearAreFaults(t *testing.T) {
	t.Parallel()
	const swap = "\nsignature: func Swap(n int, a, b []int)\ntests: [{args: [0, [1], [2]], want: [[2], [1]]}]\n"
	for keys, want := range map[string]string{
		"": "as in changes: [a], or prints: true", "changes: c": "no parameter named c", "changes: n": "gets a copy of n",
	} {
		contains(t, fmt.Sprint(shared.Validate(t.Context(), problem(t, swap+keys))), want)
	}
}
