package browsertest

import (
	"os"
	"path/filepath"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// Attach chooses a file with this name and content in a file field.
func (b *Browser) Attach(selector, name, content string) {
	b.t.Helper()
	path := filepath.Join(b.t.TempDir(), name)
	b.check("writing "+name, os.WriteFile(path, []byte(content), 0o600))
	b.Focus(selector)
	run(b, "attaching "+name, chromedp.SetUploadFiles(selector, []string{path}))
}

// Download is Press for a link to a file. It waits until the browser has saved one with this name, and returns its content.
func (b *Browser) Download(label, name string) string {
	b.t.Helper()
	folder := b.t.TempDir()
	call(b, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	b.Press(label)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(pollEvery) {
		// Chromium may reserve the name with an empty file, which the finished one replaces.
		if content, err := os.ReadFile(filepath.Join(folder, name)); err == nil && len(content) > 0 {
			return string(content)
		}
	}
	saved, err := os.ReadDir(folder)
	b.t.Fatalf("gave up waiting for %s: the browser saved %v (%v)", name, saved, err)
	return ""
}
