// Package explorers serves the pages on which a probability question can be played with.
package explorers

import (
	"context"
	"math/rand/v2"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/site/explore"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

type handlers struct{ *handlerkit.Kit }

// Register adds the routes.
func Register(r handlerkit.Router, s *handlerkit.Kit) {
	h, limited := handlers{s}, s.Limited(s.Limits.Edit)
	r.GET("/explore", h.index)
	r.GET("/explore/loot", h.loot, limited)
	r.GET("/explore/powerball", h.powerball, limited)
	r.GET("/explore/monty-hall", h.montyHall, limited)
}

func (h handlers) index(c echo.Context) error {
	return h.Render(c, http.StatusOK, templates.ExplorePage())
}

func (h handlers) loot(c echo.Context) error {
	form := explore.NewForm(explore.LootDefaults(), c.QueryParams())
	question := explore.ReadLoot(form)
	return h.show(c, form, templates.LootPage, func() templ.Component { return templates.LootAnswer(question.Answer()) })
}

func (h handlers) powerball(c echo.Context) error {
	form := explore.NewForm(explore.PowerballDefaults(), c.QueryParams())
	run := explore.ReadPowerball(form)
	return h.show(c, form, templates.PowerballPage, func() templ.Component { return templates.PowerballAnswer(run.Play(freshRand())) })
}

func (h handlers) montyHall(c echo.Context) error {
	form := explore.NewForm(explore.MontyHallDefaults(), c.QueryParams())
	game := explore.ReadMontyHall(form)
	return h.show(c, form, templates.MontyHallPage, func() templ.Component { return templates.MontyHallAnswer(game.Play(freshRand())) })
}

func freshRand() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }

// show answers a valid form, and says what is wrong with any other.
func (h handlers) show(c echo.Context, form *explore.Form, page func(*explore.Form, templ.Component) templ.Component, compute func() templ.Component) error {
	answer, status := templates.ExplorerErrors(form), http.StatusBadRequest
	if form.Valid() {
		// The largest inputs cost as much as a run of code, so they take their turn with those.
		err := h.Queue.Do(c.Request().Context(), h.Client(c), func(context.Context) error {
			answer, status = compute(), http.StatusOK
			return nil
		})
		if err != nil {
			return err
		}
	}
	if handlerkit.WantsFragment(c) {
		// Half-typed input is no failure.
		return h.Render(c, http.StatusOK, templ.Join(answer, templates.ExplorerFieldErrors(form)))
	}
	return h.Render(c, status, page(form, answer))
}
