package app_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/testing/apptest"
)

const halveProblem = "title: Halve\ndifficulty: easy\nstatement: Halve it.\nsignature: func Halve(n int) int\n" +
	"reference: 'func Halve(n int) int { return n / 2 }'\ntests:\n  - {args: [2], want: 1}\n"

func (w *workshop) wantProblem(address, slug, solvers string) {
	w.t.Helper()
	status, body := w.get(w.URL + "/api/v1/problems/" + address)
	if status != http.StatusOK || !strings.Contains(body, `"slug":"`+slug+`"`) || !strings.Contains(body, `"solvers":`+solvers) {
		w.t.Fatalf("%s should be %s with %s solvers, and is %d %s", address, slug, solvers, status, body)
	}
}

func TestAFileIsRecognisedWhateverItsName(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	path := func(slug string) string { return filepath.Join(w.config.Problems, slug+".yaml") }
	w.solve(squareCode)

	w.ok(os.Rename(path("double"), path("twice")))
	w.ok(w.Catalog.Reload(t.Context()))
	w.wantProblem("double", "twice", "1")

	w.save(halveProblem)
	w.ok(w.Catalog.Reload(t.Context()))
	w.wantProblem("double", "double", "0")
	w.wantProblem("twice", "twice", "1")

	// While the server is down, the file takes a built-in problem's slug, and little else of it is left.
	apptest.Stop(w.Server)
	builtIn := w.Catalog.All()[0].Slug
	reworded := strings.NewReplacer("title: Double", "title: Twofold", "Double it", "Add it to itself").Replace(doubleProblem)
	w.ok(os.Remove(path("twice")))
	w.ok(os.WriteFile(path(builtIn), []byte(reworded+"  - {args: [0], want: 0}\nformerly: [twice]\n"), 0o600))
	w.start()
	w.wantProblem("twice", builtIn, "1")
	w.untilOverall(easyAndBest)

	w.ok(os.Remove(path(builtIn)))
	w.ok(w.Catalog.Reload(t.Context()))
	w.wantProblem(builtIn, builtIn, "0")
	w.save(reworded)
	w.ok(w.Catalog.Reload(t.Context()))
	w.wantProblem("double", "double", "1")
}
