package browsertest

import (
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// NewTab opens another tab, which shares the browser's cookies and storage, and goes to it.
func (b *Browser) NewTab() *Browser {
	b.t.Helper()
	ctx, stop := chromedp.NewContext(b.ctx)
	b.t.Cleanup(stop)
	tab := &Browser{t: b.t, ctx: ctx, origin: b.origin}
	tab.check("opening a tab", chromedp.Do(ctx))
	tab.watchConsole()
	tab.display(desktop, "light")
	return tab
}

// ComeBack goes to this tab from another.
func (b *Browser) ComeBack() {
	b.t.Helper()
	call(b, page.BringToFront, cdp.Empty{})
}

// Back presses the browser's Back button. What follows must wait for the page that it expects.
func (b *Browser) Back() {
	b.t.Helper()
	Eval[bool](b, "setTimeout(() => history.back()), true")
}
