package catalog_test

import (
	"testing"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/catalog"
)

func TestBuiltInProblemsLoadWithoutWarnings(t *testing.T) {
	problems, err := catalog.Open(t.Context(), kinds.Format(), catalog.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range problems.All() {
		if len(p.Warnings) > 0 {
			t.Error(p.Warnings)
		}
	}
}
