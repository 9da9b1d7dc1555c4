// Package browsertest drives a real Chromium from tests, as a person would use it.
//
// It finds Chromium on the PATH or at $FORE_CHROMIUM. Without one a test is skipped, unless CI=true.
// Any error in the browser's console fails the test. Audit saves screenshots into $FORE_SCREENSHOTS.
package browsertest

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"
)

// patience is generous, so that a loaded machine fails no test.
const patience = 2 * time.Minute

const pollEvery = 25 * time.Millisecond

// Browser is one Chromium with one tab and a profile of its own. Its methods stop the test if they fail.
type Browser struct {
	t      testing.TB
	ctx    context.Context
	origin string

	mu        sync.Mutex
	errors    []string
	tolerated []string
	noScripts bool
}

// Open starts a browser, until the test ends, for the site at origin.
func Open(t testing.TB, origin string) *Browser {
	t.Helper()
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(findChromium(t)), chromedp.DisableGPU, chromedp.StartTimeout(patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
		chromedp.Flag("force-prefers-reduced-motion", true),
		chromedp.Flag("enable-bfcache", true), // for the headless shell, which would otherwise load a page anew on going back
	})
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium refuses root otherwise
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stopAllocator)
	ctx, stop := chromedp.NewContext(allocator)
	t.Cleanup(stop)
	b := &Browser{t: t, ctx: ctx, origin: origin}
	b.check("starting Chromium", chromedp.Do(ctx))
	b.watchConsole()
	b.display(desktop, "light")
	return b
}

func findChromium(t testing.TB) string {
	t.Helper()
	if path := os.Getenv("FORE_CHROMIUM"); path != "" {
		return path
	}
	// The headless shell has no window to draw, which saves each browser two seconds of processor time.
	for _, name := range []string{"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	const reason = "Chromium is not on the PATH, and FORE_CHROMIUM is not set"
	if inCI() {
		t.Fatal(reason)
	}
	t.Skip(reason)
	return ""
}

func inCI() bool { return os.Getenv("CI") == "true" }

// Tolerate lets console errors pass that contain text, such as "status of 403" for a refusal that the test provokes.
func (b *Browser) Tolerate(text string) { b.tolerated = append(b.tolerated, text) }

func (b *Browser) watchConsole() {
	messages := chromedp.Console(b.ctx)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.Type == chromedp.ConsoleError || message.Type == chromedp.ConsoleException {
				b.mu.Lock()
				b.errors = append(b.errors, message.Text+" ("+message.URL+")")
				b.mu.Unlock()
			}
		}
	}()
	b.t.Cleanup(func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		for _, text := range b.errors {
			if !slices.ContainsFunc(b.tolerated, func(part string) bool { return strings.Contains(text, part) }) {
				b.t.Errorf("error in the browser's console: %s", text)
			}
		}
	})
}

func (b *Browser) check(doing string, err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatalf("%s: %v", doing, err)
	}
}

func try[T any](b *Browser, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func run[T any](b *Browser, doing string, action chromedp.Action[T]) T {
	b.t.Helper()
	result, err := try(b, action)
	b.check(doing, err)
	return result
}

func call[P, R any](b *Browser, command cdp.Command[P, R], params P) {
	b.t.Helper()
	run(b, command.Method, func(ctx context.Context, _ *chromedp.Target) (R, error) {
		return chromedp.Call(ctx, command, params)
	})
}
