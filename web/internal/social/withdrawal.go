package social

import (
	"fmt"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

func (h handlers) withdraw(c echo.Context) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	w := model.Withdrawal{UserID: handlerkit.UserID(c), SolutionID: id, Withdrawn: handlerkit.Switch(c), All: c.FormValue("all") == "true"}
	successors, err := h.Community.Withdraw(c.Request().Context(), w)
	if err != nil {
		return err
	}
	return h.Redirect(c, handlerkit.Next(c, templates.SolutionURL(id)), withdrawalNotice(w, successors))
}

func withdrawalNotice(w model.Withdrawal, successors []model.Solution) string {
	const stillSolved = "The problem still counts as solved."
	switch {
	case !w.Withdrawn:
		return "Your solution is back."
	case w.All:
		return "All of your solutions to it are withdrawn. " + stillSolved
	case len(successors) == 0:
		return "Your solution is withdrawn. " + stillSolved
	}
	scores := make([]string, len(successors))
	for i, s := range successors {
		scores[i] = fmt.Sprintf("the one with golf %d and %d chars", s.Golf, s.Chars)
	}
	return "Your solution is withdrawn. In its place, other solvers now see your next best: " + strings.Join(scores, ", and ") + "."
}
