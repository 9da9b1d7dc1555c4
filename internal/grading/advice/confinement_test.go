package advice_test

import (
	"testing"

	"github.com/fore-judge/fore/internal/grading/advice"
	"github.com/fore-judge/fore/sandbox"
)

func TestAdvisersAreConfined(t *testing.T) {
	if err := sandbox.Probe(); err != nil {
		t.Skip(err)
	}
	pool := advice.NewPool()
	defer pool.Close()
	if proof := pool.ProveConfinement(t.Context()); !proof.Held {
		t.Errorf("got %+v", proof)
	}
}
