package handlerkit

import (
	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/grading/analysis"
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
	asker := analysis.Asker{Client: k.Client(c)}
	if User(c) == nil {
		// A class of guests shares one address.
		asker.Browser = k.cookie(c, csrfCookie)
	}
	return asker
}
