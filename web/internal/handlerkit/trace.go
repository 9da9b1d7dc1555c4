package handlerkit

import (
	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/solving"
)

// Trace records one call of the code. It counts as a Run.
func (k *Kit) Trace(c echo.Context, problem *spec.Problem, code string, target model.TraceTarget) (model.Trace, error) {
	code, err := k.admitCode(c, k.Limits.Run, code)
	if err != nil {
		return model.Trace{}, err
	}
	return k.Solving.Trace(c.Request().Context(), k.Client(c), UserID(c), problem, code, target)
}

// TraceProgram records a whole program's run on an input. It counts as a Run.
func (k *Kit) TraceProgram(c echo.Context, code, stdin string) (model.Trace, error) {
	if err := solving.CheckInput(stdin); err != nil {
		return model.Trace{}, err
	}
	code, err := k.admitCode(c, k.Limits.Run, code)
	if err != nil {
		return model.Trace{}, err
	}
	return k.Queue.TraceProgram(c.Request().Context(), k.Client(c), code, stdin)
}
