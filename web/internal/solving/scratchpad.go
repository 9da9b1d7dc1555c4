package solving

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

const sampleProgram = `package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// Which sum of two dice comes up most?
func main() {
	var counts [13]int
	for range 3600 {
		counts[2+rand.IntN(6)+rand.IntN(6)]++
	}
	for sum := 2; sum <= 12; sum++ {
		fmt.Printf("%2d %s\n", sum, strings.Repeat("#", counts[sum]/20))
	}
}
`

func (h handlers) showScratchpad(c echo.Context) error {
	pad := templates.Scratchpad{Editor: templates.EditorText{Code: sampleProgram, Starter: sampleProgram}}
	return h.Render(c, http.StatusOK, templates.ScratchpadPage(pad))
}

func (h handlers) actOnScratchpad(c echo.Context) (err error) {
	pad := templates.Scratchpad{Editor: templates.EditorText{Code: c.FormValue("code"), Starter: sampleProgram, Chosen: true}}
	pad.Input = plaintext.Tidy(c.FormValue("stdin")) // Browsers send CRLF.
	switch action := cmp.Or(c.FormValue("action"), "run"); action {
	case "run":
		pad.Execution, err = h.Eval(c, pad.Editor.Code, pad.Input)
	case "format":
		pad.Editor.Code, err = h.format(c, pad.Editor.Code)
	default:
		err = unknownAction(action)
	}
	if handlerkit.WantsFragment(c) {
		if err != nil {
			return err
		}
		return h.Render(c, http.StatusOK, templates.ScratchpadOutput(pad))
	}
	status := http.StatusOK
	if err != nil {
		refusal := h.Refuse(c, err)
		status, pad.Refusal = refusal.Status, refusal.Message
	}
	return h.Render(c, status, templates.ScratchpadPage(pad))
}
