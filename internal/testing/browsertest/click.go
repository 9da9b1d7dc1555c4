package browsertest

import (
	"fmt"
	"time"

	"github.com/chromedp/chromedp"
)

// aimScript finds the control to click and returns its middle. The page may move between that and
// the click, as when live results arrive, so it also swallows a click that lands anywhere else.
// window.aim is set for as long as the control has not been hit.
const aimScript = `(() => {
	const all = [...document.querySelectorAll(%[1]s)].filter(e => e.checkVisibility() && !e.disabled);
	const target = all.find(e => %[2]s && e.innerText.trim() === %[2]s) ?? all.find(e => e.innerText.includes(%[2]s));
	if (!target || document.readyState !== "complete" || document.fonts.status !== "loaded") return null;
	window.aim?.abort();
	window.aim = new AbortController();
	for (const type of ["mousedown", "mouseup", "click"]) addEventListener(type, event => {
		if (!target.contains(event.target)) {
			event.preventDefault();
			event.stopImmediatePropagation();
		} else if (type === "click") {
			window.aim.abort();
			delete window.aim;
		}
	}, {capture: true, signal: window.aim.signal});
	target.scrollIntoView({block: "center"});
	const box = target.getClientRects()[0];
	return [box.x + box.width / 2, box.y + box.height / 2];
})()`

// click aims again until it hits, as a person would.
func (b *Browser) click(selector, label string) {
	b.t.Helper()
	what := fmt.Sprintf("%q in %s", label, selector)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
		point := await[[2]float64](b, what+" to be clickable", fmt.Sprintf(aimScript, quote(selector), quote(label)))
		run(b, "clicking "+what, chromedp.MouseClickXY(point[0], point[1]))
		// With scripts off no listener runs, and nothing moves either.
		if b.noScripts || await[bool](b, "the page after a click", "!window.aim") {
			return
		}
	}
	b.t.Fatalf("every click missed %s: it keeps moving, or something covers it", what)
}
