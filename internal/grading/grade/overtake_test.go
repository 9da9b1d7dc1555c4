package grade

import (
	"context"
	"runtime"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
)

// contest stages a race between the engines: whichever is slow goes on until it is told to stop.
type contest struct {
	kind.Solution
	slowCompiler bool
	compiling    chan struct{}
}

func (contest) Heavy() bool { return true }

func (c contest) Precompile(ctx context.Context) bool {
	close(c.compiling)
	if c.slowCompiler {
		<-ctx.Done()
	}
	return !c.slowCompiler
}

func (c contest) Try(ctx context.Context, a kind.Attempt) (model.Report, error) {
	running, stop := a.UntilOvertaken(ctx)
	defer stop()
	if c.slowCompiler {
		<-c.compiling
		return model.Report{Result: model.Result{Verdict: model.Accepted}}, nil
	}
	<-running.Done()
	return model.Report{}, running.Err()
}

func TestTheQuickerEngineStopsTheOther(t *testing.T) {
	if err := shared.box.WaitNative(t.Context()); err != nil {
		t.Fatal(err)
	}
	for _, slowCompiler := range []bool{false, true} {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		j := job{Grader: &Grader{box: shared.box}, solution: contest{slowCompiler: slowCompiler, compiling: make(chan struct{})}}
		j.Problem = problem(t, sumProblem)
		if _, answers := j.interpretFirst(ctx); answers != slowCompiler || ctx.Err() != nil {
			t.Errorf("with a slow compiler %v: the interpreter answers %v, error %v", slowCompiler, answers, ctx.Err())
		}
		cancel()
	}
}

func TestNothingIsCompiledInHasteWhileOtherJobsNeedTheCores(t *testing.T) {
	if err := shared.box.WaitNative(t.Context()); err != nil {
		t.Fatal(err)
	}
	j := job{Grader: &Grader{box: shared.box}}
	if !j.awaitHeadStart(t.Context(), contest{}) {
		t.Error("an idle host does not compile")
	}
	if j.grading.Store(int64(runtime.GOMAXPROCS(0))); j.awaitHeadStart(t.Context(), contest{}) {
		t.Error("a busy host compiles")
	}
}

func TestAQuickAcceptanceLeavesStepsAndLargeCasesToItsConfirmation(t *testing.T) {
	if err := shared.box.WaitNative(t.Context()); err != nil {
		t.Fatal(err)
	}
	heavy := builtIn(t, "monty-simulate")
	for _, request := range []Request{
		{Problem: problem(t, largeSum), Code: sum("")},
		{Problem: heavy, Code: heavy.Accepted[0].Code},
	} {
		request.Mode, request.Quick, request.CPU = Submit, true, patient
		first := shared.expect(t, model.Accepted, request)
		if r := first.Result; !first.ConfirmationOwed || r.Confirmed || !r.Score.StepsPending || r.Score.Steps != 0 || r.Score.Golf == 0 ||
			r.LargeCasesLeft == 0 || r.Pending == "" {
			t.Errorf("%s: first %+v, score %+v", request.Problem.Slug, r, r.Score)
		}
		request.Mode, request.Quick, request.Seed = Confirm, false, &first.Result.Seed
		if r := shared.expect(t, model.Accepted, request).Result; !r.Confirmed || r.Score.StepsPending || r.Score.Steps == 0 || r.LargeCasesLeft != 0 {
			t.Errorf("%s: last %+v, score %+v", request.Problem.Slug, r, r.Score)
		}
	}
}

func TestAQuickAcceptanceCountsStepsIfNoCompilerWill(t *testing.T) {
	report := withoutToolchain(t).expect(t, model.Accepted, Request{Problem: problem(t, sumProblem), Code: sum(""), Mode: Submit, Quick: true})
	if score := report.Result.Score; score.StepsPending || score.Steps == 0 {
		t.Errorf("score = %+v", score)
	}
}

func TestWrongCodeOnAHeavyProblemIsRejectedWhicheverEngineFinishesFirst(t *testing.T) {
	code := "func WinRate(n, trials int, switches bool) float64 { for range trials { rand.IntN(n) }; return 0.5 }"
	report := shared.expect(t, model.WrongAnswer, Request{Problem: builtIn(t, "monty-simulate"), Code: code, Mode: Submit, Quick: true, CPU: patient})
	if r := report.Result; r.Checking != (r.Engine == model.Interp) || r.Confirmed != (r.Engine == model.Native) || report.Disagreement != nil {
		t.Errorf("result %+v, disagreement %v", r, report.Disagreement)
	}
}
