package browsertest

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/chromedp/chromedp"
)

// Eval returns the value of a JavaScript expression, awaited if it is a promise.
func Eval[T any](b *Browser, expression string) T {
	b.t.Helper()
	return run(b, fmt.Sprintf("evaluating %.80s", expression), chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// See waits until the page shows each phrase. Letter case and runs of white space do not matter.
func (b *Browser) See(phrases ...string) {
	b.t.Helper()
	for _, phrase := range phrases {
		b.SeeIn("body", phrase)
	}
}

// SeeIn is See for the elements that match a CSS selector.
func (b *Browser) SeeIn(selector, phrase string) {
	b.t.Helper()
	await[bool](b, fmt.Sprintf("%q in %s", phrase, selector), fmt.Sprintf(`(plain =>
		[...document.querySelectorAll(%s)].some(e => plain(e.innerText).includes(plain(%s))) || null
	)(text => text.replace(/\s+/g, " ").toLowerCase())`, quote(selector), quote(phrase)))
}

// Text returns the visible text of the first element that matches a CSS selector, once there is one.
func (b *Browser) Text(selector string) string {
	b.t.Helper()
	return await[string](b, selector, fmt.Sprintf(`document.querySelector(%s)?.innerText ?? null`, quote(selector)))
}

// WaitFor waits until exactly count visible elements match a CSS selector.
func (b *Browser) WaitFor(selector string, count int) {
	b.t.Helper()
	b.WaitUntil(fmt.Sprintf(`[...document.querySelectorAll(%s)].filter(e => e.checkVisibility()).length === %d`, quote(selector), count))
}

// WaitUntil waits until a JavaScript condition holds.
func (b *Browser) WaitUntil(condition string) {
	b.t.Helper()
	await[bool](b, condition, "("+condition+") ? true : null")
}

// await polls from outside the page, so that it survives navigation and works with scripts off.
func await[T any](b *Browser, what, expression string) T {
	b.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(pollEvery) {
		result, err := try(b, chromedp.Evaluate[*T](expression))
		if err == nil && result != nil {
			return *result
		}
		if time.Now().After(deadline) || b.ctx.Err() != nil {
			page, _ := try(b, chromedp.Evaluate[string](`location.href + "\n" + document.body.innerText`))
			b.t.Fatalf("gave up waiting for %s (last error: %v) at %.3000s", what, err, page)
		}
	}
}

func quote(text string) string {
	data, _ := json.Marshal(text) // a string always encodes
	return string(data)
}
