//go:build linux

package web_test

import (
	"testing"

	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/sandbox"
)

const purseWithoutBalance = `type Purse struct {
	mu      sync.Mutex
	balance int
}

func (p *Purse) Update(change func(int) int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.balance = change(p.balance)
}

`

func TestBrowserMarksBothLinesOfADataRace(t *testing.T) {
	t.Parallel()
	// Preparing it for the first time takes longer than the browser waits.
	box := sandbox.New(sandbox.Options{})
	defer box.Close()
	if err := box.WaitRaceDetector(t.Context()); err != nil {
		t.Fatal(err)
	}
	b := browsertest.Open(t, webtest.New(t, webtest.BuiltInProblems).URL)
	b.Visit("/signup")
	enterAs(b, "ada")
	b.Visit("/problems/shared-purse")

	b.Fill(editor, purseWithoutBalance+"func (p *Purse) Balance() int {\n\treturn p.balance\n}")
	b.Press("Submit")
	b.SeeIn("#result", "data race")
	b.WaitFor(".cm-lintRange-error", 2)
	b.Audit("problem-race")

	b.Fill(editor, purseWithoutBalance+"func (p *Purse) Balance() int {\n\tp.mu.Lock()\n\tdefer p.mu.Unlock()\n\treturn p.balance\n}")
	b.Press("Submit")
	b.SeeIn("#confirmation", "The race detector found no data race.")
	b.Audit("problem-race-free")
}
