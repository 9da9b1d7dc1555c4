package handlerkit

import (
	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/lang/golf"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/solving"
)

// admitCode returns code as it is judged and stored, if it is within the limits of size and rate.
func (k *Kit) admitCode(c echo.Context, limit Limit, code string) (string, error) {
	code, err := solving.CleanCode(code)
	if err != nil {
		return "", err
	}
	return code, k.Take(c, limit)
}

// Live is Run as the caller types, and its result is provisional.
func (k *Kit) Live(c echo.Context, problem *spec.Problem, code, args string) (model.Result, error) {
	code, own, err := k.admitTests(c, k.Limits.Live, problem, code, args)
	if err != nil {
		return model.Result{}, err
	}
	return k.Queue.LiveWith(c.Request().Context(), k.Client(c), problem, code, own)
}

// Run runs the visible tests, and the calls in args. If quick, the result may be Checking.
func (k *Kit) Run(c echo.Context, problem *spec.Problem, code, args string, quick bool) (model.Result, error) {
	code, own, err := k.admitTests(c, k.Limits.Run, problem, code, args)
	if err != nil {
		return model.Result{}, err
	}
	if quick {
		return k.Queue.QuickRun(c.Request().Context(), k.Client(c), UserID(c), problem, code, own)
	}
	return k.Queue.RunWith(c.Request().Context(), k.Client(c), problem, code, own)
}

// Quick reports whether the caller takes the interpreter's rejection at once, and will ask for the compiler's word.
func Quick(c echo.Context) (bool, error) {
	quick, err := Choice(c, "quick", "false", "true")
	return quick == "true", err
}

func (k *Kit) admitTests(c echo.Context, limit Limit, problem *spec.Problem, code, args string) (_ string, own model.OwnTests, err error) {
	if code, err = k.admitCode(c, limit, code); err == nil && args != "" {
		own.Args = args
		own.Answer, err = k.Solving.MayAskAnswers(c.Request().Context(), UserID(c), problem)
	}
	return code, own, err
}

// Submit hands the caller's code to the service. A guest is refused there, and uses up no allowance.
func (k *Kit) Submit(c echo.Context, problem *spec.Problem, code string, quick bool) (_ model.Outcome, err error) {
	if User(c) != nil {
		if code, err = k.admitCode(c, k.Limits.Run, code); err != nil {
			return model.Outcome{}, err
		}
	}
	return k.Solving.Submit(c.Request().Context(), User(c), problem, code, quick)
}

// Smallest returns a submission's result with the smallest case that fails. Only a new search uses up any allowance.
func (k *Kit) Smallest(c echo.Context, problem *spec.Problem, submission model.Submission) (model.Result, error) {
	if known := k.Solving.KnownSmallest(problem, submission); !known.Shrinkable() {
		return known, nil
	}
	if err := k.Take(c, k.Limits.shrink); err != nil {
		return model.Result{}, err
	}
	return k.Solving.Smallest(c.Request().Context(), problem, submission)
}

// Eval runs a whole program on an input.
func (k *Kit) Eval(c echo.Context, code, stdin string) (model.Execution, error) {
	if err := solving.CheckInput(stdin); err != nil {
		return model.Execution{}, err
	}
	code, err := k.admitCode(c, k.Limits.Run, code)
	if err != nil {
		return model.Execution{}, err
	}
	return k.Queue.Eval(c.Request().Context(), k.Client(c), code, stdin)
}

// Score returns code's golf scores, or why it does not parse.
func (k *Kit) Score(c echo.Context, code string) (golf.Score, []snippet.Diagnostic, error) {
	code, err := k.admitCode(c, k.Limits.Edit, code)
	if err != nil {
		return golf.Score{}, nil, err
	}
	return k.Editing.Score(c.Request().Context(), k.asker(c), code)
}

// Format returns code as gofmt lays it out, or why it does not parse.
func (k *Kit) Format(c echo.Context, code string) (string, []snippet.Diagnostic, error) {
	code, err := k.admitCode(c, k.Limits.Edit, code)
	if err != nil {
		return "", nil, err
	}
	return k.Solving.Format(c.Request().Context(), code)
}
