package calls

import (
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
)

const (
	// setsAhead is how many unseen case sets a Suite keeps ready.
	setsAhead = 2
	// maxSizeAhead bounds a case set that is drawn ahead, in characters; it takes some 20 bytes for each.
	maxSizeAhead = 100_000
)

// takeAhead takes a case set that suits, if one is ready. No case set is given out twice.
func (e *Suite) takeAhead(suits func(*CaseSet) bool) *CaseSet {
	for {
		select {
		case set := <-e.ahead:
			if suits(set) {
				return set
			}
		default:
			return nil
		}
	}
}

// WorkAhead compiles the author's tools, and draws a case set for a later submission if there is room for one.
func (e *Suite) WorkAhead(ctx context.Context) (more bool, err error) {
	if e.tools.program != nil && e.engines.Sandbox.NativeReady() {
		if stop, err := e.tools.compile(ctx); err != nil || stop != nil {
			return false, errors.Join(err, errors.New("the tools could not be compiled"))
		}
	}
	if len(e.ahead) == setsAhead {
		return false, nil
	}
	set, err := e.drawFull(ctx, uint64(model.NewSeed()), kind.Thorough)
	if err != nil {
		return false, err
	}
	if size(set) > maxSizeAhead {
		return false, errors.New("the cases are too large to keep")
	}
	e.ahead <- set // Nothing else sends, so there is room.
	return len(e.ahead) < setsAhead, nil
}

func size(set *CaseSet) (total float64) {
	for _, c := range set.Cases {
		total += compare.Size(c.Args...) + compare.Size(c.Want...)
	}
	return total
}
