package solving

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
	"github.com/fore-judge/fore/web/templates/ui"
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
	code, input, err := h.scratchpadSheets(c)
	if err != nil {
		return err
	}
	version := c.QueryParam(ui.DraftVersionParam)
	opened := ui.OpenDraft(code, version)
	return h.Render(c, http.StatusOK, templates.ScratchpadPage(templates.Scratchpad{
		Editor: templates.EditorText{Code: opened.Text, Chosen: opened.Chosen, Starter: sampleProgram, Sheet: code},
		Input:  ui.OpenDraft(input, version),
	}))
}

func (h handlers) scratchpadSheets(c echo.Context) (code, input model.DraftSheet, err error) {
	ctx, user := c.Request().Context(), handlerkit.User(c)
	code, codeErr := h.Drafts.Fill(ctx, user, model.DraftSheet{Subject: model.ScratchpadCode, Stored: sampleProgram})
	input, err = h.Drafts.Fill(ctx, user, model.DraftSheet{Subject: model.ScratchpadInput})
	return code, input, errors.Join(codeErr, err)
}

func (h handlers) actOnScratchpad(c echo.Context) (err error) {
	pad := templates.Scratchpad{Editor: templates.EditorText{Code: c.FormValue("code"), Starter: sampleProgram, Chosen: true}}
	pad.Input = ui.Drafted{Text: plaintext.Tidy(c.FormValue("stdin")), Chosen: true} // Browsers send CRLF.
	switch action := cmp.Or(c.FormValue("action"), "run"); action {
	case "run":
		pad.Execution, err = h.Eval(c, pad.Editor.Code, pad.Input.Text)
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
	code, input, failure := h.scratchpadSheets(c)
	if failure != nil {
		h.Log.Error("completing the scratchpad", "error", failure)
	}
	pad.Editor.Sheet, pad.Input.Sheet = h.keep(c, code, "draft", pad.Editor.Code), h.keep(c, input, "stdin_draft", pad.Input.Text)
	pad.Editor.Tested = pad.Execution.Verdict != ""
	status := http.StatusOK
	if err != nil {
		refusal := h.Refuse(c, err)
		status, pad.Refusal = refusal.Status, refusal.Message
	}
	return h.Render(c, status, templates.ScratchpadPage(pad))
}
