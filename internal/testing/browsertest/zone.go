package browsertest

import "github.com/chromedp/cdproto/emulation"

// SetZone puts the browser in an IANA time zone.
func (b *Browser) SetZone(name string) {
	b.t.Helper()
	call(b, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: name})
}
