package browsertest

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

type viewport struct{ width, height int64 }

var (
	desktop = viewport{1440, 900}
	phone   = viewport{390, 844}
)

// seriousFindings lists what breaks those of axe-core's rules that it rates serious or critical.
const seriousFindings = `axe.run({resultTypes: ["violations"], preload: false, rules: Object.fromEntries(axe._audit.rules
	.filter(rule => rule.impact === "minor" || rule.impact === "moderate").map(rule => [rule.id, {enabled: false}]))
}).then(({violations}) => violations
	.map(v => v.id + ": " + v.nodes.slice(0, 3).map(n => n.target + ": " + n.failureSummary).join("\n")))`

// Audit looks at the page in both themes and at both widths. It fails the test if the page scrolls
// sideways or axe-core finds anything serious, and saves screenshots under name if asked to.
func (b *Browser) Audit(name string) {
	b.t.Helper()
	b.WaitUntil(`document.readyState === "complete" && document.fonts.status === "loaded"`)
	hasAxe := b.loadAxe()
	for _, view := range []struct {
		viewport
		theme string
		// Findings depend on the theme or on the width, hardly on the pair, and axe-core is slow.
		axe bool
	}{{phone, "dark", true}, {phone, "light", false}, {desktop, "dark", false}, {desktop, "light", true}} {
		if !view.axe && os.Getenv("FORE_SCREENSHOTS") == "" {
			continue
		}
		label := fmt.Sprintf("%s-%d-%s", name, view.width, view.theme)
		b.display(view.viewport, view.theme)
		b.screenshot(label)
		if width := Eval[int64](b, "document.documentElement.scrollWidth"); width > view.width {
			b.t.Errorf("%s: the page is %d pixels wide", label, width)
		}
		if view.axe && hasAxe {
			for _, finding := range Eval[[]string](b, seriousFindings) {
				b.t.Errorf("%s: %s", label, finding)
			}
		}
	}
}

// Snapshot saves screenshots at both widths under name, if asked to. Unlike Audit it checks nothing, and otherwise costs nothing.
func (b *Browser) Snapshot(name string) {
	b.t.Helper()
	if os.Getenv("FORE_SCREENSHOTS") == "" {
		return
	}
	b.WaitUntil(`document.readyState === "complete" && document.fonts.status === "loaded"`)
	b.display(phone, "dark")
	b.screenshot(fmt.Sprintf("%s-%d-dark", name, phone.width))
	b.display(desktop, "light")
	b.screenshot(fmt.Sprintf("%s-%d-light", name, desktop.width))
}

// AsPhone narrows the window to a phone's width.
func (b *Browser) AsPhone() {
	b.t.Helper()
	b.display(phone, "light")
}

func (b *Browser) display(size viewport, theme string) {
	b.t.Helper()
	run(b, "resizing", chromedp.EmulateViewport(size.width, size.height))
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}},
	})
	b.WaitUntil(fmt.Sprintf("innerWidth === %d", size.width))
}

func (b *Browser) screenshot(name string) {
	b.t.Helper()
	folder := os.Getenv("FORE_SCREENSHOTS")
	if folder == "" {
		return
	}
	const lossless = 100
	Eval[int](b, "scrollTo(0, 0), 0")
	image := run(b, "taking a screenshot", chromedp.FullScreenshot(lossless))
	b.check("saving a screenshot", os.MkdirAll(folder, 0o755))
	b.check("saving a screenshot", os.WriteFile(filepath.Join(folder, name+".png"), image, 0o644))
}

// loadAxe reports whether axe-core is now in the page. It needs timers, so it cannot run with scripts off.
func (b *Browser) loadAxe() bool {
	b.t.Helper()
	if b.noScripts {
		return false
	}
	source, err := os.ReadFile(filepath.Join(moduleRoot(), "web/browser/node_modules/axe-core/axe.min.js"))
	if err != nil {
		const reason = "accessibility is not checked: run npm ci in web/browser to install axe-core"
		if inCI() {
			b.t.Fatal(reason)
		}
		b.t.Log(reason)
		return false
	}
	if !Eval[bool](b, `"axe" in window`) {
		run(b, "loading axe-core", chromedp.Evaluate[chromedp.Void](string(source)))
	}
	return true
}

// moduleRoot is the nearest folder above the test's that holds go.mod.
func moduleRoot() string {
	folder, _ := os.Getwd() // if unknown, axe-core is reported missing
	for folder != filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			break
		}
		folder = filepath.Dir(folder)
	}
	return folder
}
