package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/lang/assist"
	"github.com/fore-judge/fore/internal/site/editing"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

func (h handlers) complete(c echo.Context) error {
	answer, err := h.askAboutPlace(c, assist.Completing)
	if err != nil {
		return err
	}
	completions := answer.Completions
	return c.JSON(http.StatusOK, apiv1.Completions{From: completions.From, Items: orEmpty(completions.Items), More: completions.More})
}

func (h handlers) hover(c echo.Context) error {
	answer, err := h.askAboutPlace(c, assist.Hovering)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apiv1.Hovered{Hover: answer.Hover})
}

func (h handlers) signature(c echo.Context) error {
	answer, err := h.askAboutPlace(c, assist.Calling)
	if err != nil {
		return err
	}
	if answer.Signature != nil {
		answer.Signature.Parameters = orEmpty(answer.Signature.Parameters)
	}
	return c.JSON(http.StatusOK, apiv1.Called{Signature: answer.Signature})
}

func (h handlers) askAboutPlace(c echo.Context, topic assist.Topic) (assist.Answer, error) {
	place, err := handlerkit.ReadJSON[apiv1.Cursor](c)
	switch {
	case err != nil:
		return assist.Answer{}, err
	case place.Code == nil:
		return assist.Answer{}, handlerkit.Missing("code")
	case place.Offset == nil:
		return assist.Answer{}, handlerkit.Missing("offset")
	}
	return h.Assist(c, editing.Question{Topic: topic, Code: *place.Code, Offset: *place.Offset, Problem: place.Problem})
}
