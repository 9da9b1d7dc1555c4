package classroom_test

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/catalog"
)

func TestReadyAssignment(t *testing.T) {
	problems, err := catalog.Open(t.Context(), kinds.Format(), catalog.Options{})
	if err != nil {
		t.Fatal(err)
	}
	ready := classroom.Ready()
	last := len(ready.Parts) - 1
	for _, part := range ready.Parts[:last] {
		if _, ok := problems.Get(part.Problem); !ok {
			t.Errorf("there is no problem %q", part.Problem)
		}
	}
	if !strings.Contains(ready.Parts[last].Question, "Why do the estimates jump around?") || ready.Points() != 100*classroom.Point {
		t.Errorf("it is worth %s points and ends with %+v", ready.Points(), ready.Parts[last])
	}
}
