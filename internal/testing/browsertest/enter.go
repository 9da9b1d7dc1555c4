package browsertest

import "github.com/chromedp/cdproto/input"

// Enter presses that key as a keyboard does. Keys sends its character apart, even if the page has handled the key.
func (b *Browser) Enter() {
	b.t.Helper()
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Code: "Enter", WindowsVirtualKeyCode: 13, Text: "\r"})
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyUp", Key: "Enter", Code: "Enter", WindowsVirtualKeyCode: 13})
}
