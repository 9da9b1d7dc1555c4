package grade

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/model"
)

const counterProblem = `
kind: write-tests
signature: |
  type Counter struct{}
  func (c *Counter) Add(secretSum int)
  func (c *Counter) Total() int
correct:
  - why: Keeps a sum.
    code: |
      type Counter struct{ secretSum int }
      func (c *Counter) Add(n int) { c.secretSum += n }
      func (c *Counter) Total() int { return c.secretRead() }
      func (c *Counter) secretRead() int { return c.secretSum }
      func check() {}
      func main() {}
bugs:
  - {why: Forgets earlier numbers., replace: "+= n", with: "= n", group: sums}
hidden:
  - why: Panics on a negative number.
    group: signs
    code: |
      type Counter struct{ sums []int }
      func (c *Counter) Add(n int) { c.sums = append(c.sums, n+len(make([]bool, n))*0) }
      func (c *Counter) Total() (sum int) { for _, n := range c.sums { sum += n }; return sum }
groups: [{name: sums}, {name: signs}]
reference: |
  func TestSum(t *testing.T) { var c Counter; c.Add(3); c.Add(-1); if c.Total() != 2 { t.Fail() } }
`

func counterTest(body string) string {
	return "func check() {}\nfunc TestIt(t *testing.T) {\nvar c Counter\nc.Add(1)\n" + body + "\n}"
}

func TestWrittenTestsMustCatchEveryBug(t *testing.T) {
	p := problem(t, counterProblem)
	const sums = "c.Add(2); if c.Total() != 3 { t.Error() }"
	onEachEngine(t, func(t *testing.T, engine model.Engine) {
		all := shared.expect(t, model.Accepted, Request{Problem: p, Code: counterTest(sums + "; c.Add(-1)"), Mode: Submit, Engine: engine})
		wantOutline(t, all, "ok correct code\nok bug 1 Caught by TestIt.\nok hidden bug 1 Caught by TestIt.")
		if all.Result.Score.Steps != 1 {
			t.Errorf("score = %+v", all.Result.Score)
		}
	})
	shared.expect(t, model.Accepted, Request{Problem: p, Code: counterTest(sums), Mode: Live})
	some := shared.expect(t, model.WrongAnswer, Request{Problem: p, Code: counterTest(sums), Mode: Submit, Engine: model.Interp})
	if contains(t, some.Result.Message, "miss 1 of 2 bugs: Panics on a negative number."); *some.Result.Share != 0.5 {
		t.Errorf("groups = %+v", some.Result.Groups)
	}
	unsound := shared.expect(t, model.WrongAnswer, Request{Problem: p, Code: counterTest(`t.Error("always")`), Mode: Submit, Engine: model.Interp})
	if wantOutline(t, unsound, "FAIL correct code TestIt: always\n-- bug 1\n-- hidden bug 1"); *unsound.Result.Share != 0 {
		t.Errorf("groups = %+v", unsound.Result.Groups)
	}
}

func TestWrittenTestsKnowOnlyBehaviour(t *testing.T) {
	p := problem(t, counterProblem)
	const differs = "c.Add(2); if c.Total() != 3 "
	for name, c := range map[string]struct {
		code string
		want model.Verdict
	}{
		"name a field":           {counterTest("_ = c.secretSum"), model.CompileError},
		"convert to see it":      {counterTest("_ = struct{}(c)"), model.CompileError},
		"no test":                {"func helper() {}", model.CompileError},
		"reflect on it":          {counterTest("_ = reflect.TypeOf(c)"), model.Forbidden},
		"count allocations":      {counterTest("testing.AllocsPerRun(1, check)"), model.Forbidden},
		"report for itself":      {counterTest("testing.Exit(1)"), model.Forbidden},
		"take over the run":      {counterTest("") + "\nfunc TestMain(*testing.M) {}", model.Forbidden},
		"add a method":           {counterTest("") + "\nfunc (Counter) peek() {}", model.Forbidden},
		"print a field's name":   {counterTest("if !strings.Contains(fmt.Sprintf(`%+v`, c), `Sum`) { t.Errorf(`%#v`, c) }"), model.WrongAnswer},
		"ask for a method":       {counterTest("_ = any(&c).(interface{ secretRead() int })"), model.RuntimeError},
		"fail by the seed":       {counterTest("if rand.IntN(2) == 0 { t.Fail() }"), model.WrongAnswer},
		"exit":                   {counterTest(differs + "{ os.Exit(1) }"), model.RuntimeError},
		"hang":                   {counterTest(differs + "{ for {} }"), model.TimeLimit},
		"print a failing report": {counterTest(differs + "{ fmt.Println(`--- FAIL: TestIt`) }"), model.WrongAnswer},
	} {
		t.Run(name, func(t *testing.T) {
			report := shared.expect(t, c.want, Request{Problem: p, Code: c.code, Mode: Submit, Engine: model.Interp, CPU: patient / 40})
			if shown := fmt.Sprint(report.Result); !strings.Contains(c.code, "secret") && strings.Contains(shown, "secret") {
				t.Errorf("shown: %s", shown)
			}
		})
	}
}

func TestWriteTestsFaultsAreTheAuthors(t *testing.T) {
	for want, change := range map[string][2]string{
		"bugs[0].code: undefined: m":                     {`with: "= n"`, `with: "= m"`},
		"reference: gets wrong_answer: hidden bug 1: It": {"c.Add(-1); if c.Total() != 2", "c.Add(1); if c.Total() != 4"},
	} {
		contains(t, fmt.Sprint(shared.Verify(t.Context(), problem(t, strings.Replace(counterProblem, change[0], change[1], 1)))), want)
	}
}
