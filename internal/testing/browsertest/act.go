package browsertest

import (
	"fmt"
	"net/http"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const controls = "button, a, summary"

// Visit loads a path of the site.
func (b *Browser) Visit(path string) {
	b.t.Helper()
	run(b, "visiting "+path, chromedp.Navigate(b.origin+path))
}

// Reload loads the page again.
func (b *Browser) Reload() {
	b.t.Helper()
	run(b, "reloading", chromedp.Reload())
}

// SetCookies replaces the browser's cookies, which makes it someone else, or with none a guest.
func (b *Browser) SetCookies(cookies []*http.Cookie) {
	b.t.Helper()
	call(b, network.ClearBrowserCookies, cdp.Empty{})
	for _, cookie := range cookies {
		call(b, network.SetCookie, network.SetCookieParams{Name: cookie.Name, Value: cookie.Value, URL: b.origin})
	}
}

// DeleteCookie removes one cookie, as its expiry would.
func (b *Browser) DeleteCookie(name string) {
	b.t.Helper()
	call(b, network.DeleteCookies, network.DeleteCookiesParams{Name: name, URL: b.origin})
}

// DisableScripts turns JavaScript off for the pages that follow.
func (b *Browser) DisableScripts() {
	b.t.Helper()
	b.noScripts = true
	call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
}

// Click clicks the first visible element that matches a CSS selector, with the mouse.
func (b *Browser) Click(selector string) {
	b.t.Helper()
	b.click(selector, "")
}

// Press clicks the first visible button, link or summary whose text is label, or else contains it.
func (b *Browser) Press(label string) {
	b.t.Helper()
	b.click(controls, label)
}

// Follow is Press for a control that loads another page, and waits until it has.
func (b *Browser) Follow(label string) {
	b.t.Helper()
	b.FollowIn(":root", label)
}

// FollowIn is Follow within the elements that match a CSS selector.
func (b *Browser) FollowIn(selector, label string) {
	b.t.Helper()
	Eval[bool](b, "window.left = true")
	b.click(":is("+selector+") :is("+controls+")", label)
	b.WaitUntil(`!window.left && document.readyState === "complete"`)
}

// Fill replaces the text of a field or of the editor, as pasting over it would.
func (b *Browser) Fill(selector, text string) {
	b.t.Helper()
	b.Focus(selector)
	b.Keys("a", kb.ModifierCtrl)
	if text == "" {
		b.Keys(kb.Backspace)
		return
	}
	call(b, input.InsertText, input.InsertTextParams{Text: text})
}

// Choose sets the value of a select, or of an input that is not typed into, such as a date.
func (b *Browser) Choose(selector, value string) {
	b.t.Helper()
	b.Focus(selector)
	b.WaitUntil(fmt.Sprintf(`(field => {
		field.value = %[1]s;
		for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, {bubbles: true}));
		return field.value === %[1]s;
	})(document.activeElement)`, quote(value)))
}

// Focus moves the keyboard's focus to the first element that matches a CSS selector.
func (b *Browser) Focus(selector string) {
	b.t.Helper()
	b.WaitUntil(fmt.Sprintf(`document.readyState === "complete" && (e => (e?.focus(), e === document.activeElement))(document.querySelector(%s))`, quote(selector)))
}

// Keys types into whatever has the focus. Package kb names the special keys.
func (b *Browser) Keys(keys string, modifiers ...chromedp.Modifier) {
	b.t.Helper()
	run(b, "typing", chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}
