package handlerkit

import (
	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/lang/assist"
	"github.com/fore-judge/fore/internal/site/editing"
)

// Assist answers a question from the caller's editor.
func (k *Kit) Assist(c echo.Context, question editing.Question) (assist.Answer, error) {
	if err := k.Take(c, k.Limits.question); err != nil {
		return assist.Answer{}, err
	}
	return k.Editing.Ask(c.Request().Context(), User(c), k.asker(c), question)
}

func (k *Kit) asker(c echo.Context) analysis.Asker {
	if User(c) != nil {
		return analysis.Asker{Client: k.Client(c)}
	}
	// A class of guests shares one address.
	return analysis.Asker{Client: queue.Guest(k.Network(c)), Browser: k.cookie(c, csrfCookie)}
}
