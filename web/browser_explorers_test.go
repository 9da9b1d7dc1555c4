package web_test

import (
	"testing"

	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestBrowserExplores(t *testing.T) {
	t.Parallel()
	b := browsertest.Open(t, webtest.New(t).URL)
	b.Visit("/explore")
	b.Audit("explore")

	b.Follow("Loot calculator")
	b.SeeIn(".headline-figure", "62.42%")
	b.Audit("explore-loot")
	b.Fill("#kills", "many")
	b.SeeIn("#kills-error", "The kills must be a whole number")
	b.Fill("#chance", "")
	b.SeeIn("#chance-error", "The chance must be")
	b.Fill("#chance", "1,000")
	b.SeeIn("#chance-error", "Write 1 in 1,000 or 1.000%.")
	b.Audit("explore-loot-errors")
	b.AsPhone()
	b.Fill("#chance", "often")
	b.SeeIn("#chance-error", "The chance must be")
	b.WaitUntil(`(box => box.top >= 0 && box.bottom <= innerHeight)(document.querySelector("#chance-error").getBoundingClientRect())`)
	b.Fill("#chance", "99%")
	b.Fill("#drops", "1")
	b.Fill("#kills", "4")
	b.SeeIn(".headline-figure", "99.999999%")
	b.See("at least 1 drop in 4 kills, at 99% a kill")
	b.WaitFor(".field-error:not([hidden])", 0)
	b.Reload()
	b.SeeIn(".headline-figure", "99.999999%")

	b.Visit("/explore/powerball")
	b.See("A run of 1,000,000,000 tickets", "True value $1.50", "You spent $2,000,000,000")
	b.WaitUntil(`!/\de-\d/.test(document.querySelector("main").textContent)`)
	b.Audit("explore-powerball")

	b.Visit("/explore/monty-hall")
	b.See("Switching wins 66.67%")
	b.Audit("explore-monty")
	b.DisableScripts()
	b.Reload()
	b.Fill("#doors", "100")
	b.Fill("#opened", "98")
	b.Follow("Play again")
	b.See("1,000 games with 100 doors, 98 of them opened", "Switching wins 99%", "Staying wins 1%")
}
