package reference

import (
	"runtime"
	"strings"
	"testing"
)

func TestEveryNameFindsItsOwnFunctionAndSource(t *testing.T) {
	for _, name := range Names() {
		function, _ := Lookup(name)
		if got := runtime.FuncForPC(function.Pointer()).Name(); got != importPrefix+name {
			t.Errorf("Lookup(%q) found %s", name, got)
		}
		_, short, _ := strings.Cut(name, ".")
		if !strings.Contains(Source(name), "func "+short+"(") {
			t.Errorf("Source(%q) lacks the function", name)
		}
	}
}

func TestUnknownNames(t *testing.T) {
	for _, name := range []string{"", "dice", "dice.Missing", "HasTwoPair", "*.Choose"} {
		if _, ok := Lookup(name); ok || Source(name) != "" {
			t.Errorf("%q was found", name)
		}
	}
}

func TestSourceFollowsImportsAndNothingElse(t *testing.T) {
	source := Source("powerball.Outcomes")
	if !strings.Contains(source, "func Choose(") {
		t.Error("the imported dice package is missing")
	}
	for _, stranger := range []string{"func Test", "package loot"} {
		if strings.Contains(source, stranger) {
			t.Errorf("the source holds %q", stranger)
		}
	}
}
