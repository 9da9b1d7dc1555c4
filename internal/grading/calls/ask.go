package calls

import (
	"context"

	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/sandbox"
)

// Question is one call of the tool at Key.
type Question struct {
	Key  string
	Args []value.Value
	Seed uint64
	// About is the case that a failure would name, if any.
	About *Case
}

// askedAtOnce is the weight of arguments beyond which further questions get another child.
const askedAtOnce = 8 << 20

// Ask puts the questions to the tools, and returns the results of each.
func (s *Author) Ask(ctx context.Context, questions []Question) (all [][]value.Value, _ error) {
	for len(questions) > 0 {
		n := 0
		for size := 0; n < len(questions) && size < askedAtOnce; n++ {
			size += weight(questions[n].Args)
		}
		replies, err := s.askOneChild(ctx, questions[:n])
		if err != nil {
			return nil, err
		}
		all, questions = append(all, replies...), questions[n:]
	}
	return all, nil
}

func (s *Author) askOneChild(ctx context.Context, questions []Question) ([][]value.Value, error) {
	calls := make([]sandbox.Call, len(questions))
	for i, q := range questions {
		calls[i] = sandbox.Call{Entry: s.tools.entry[q.Key], Args: q.Args, Seed: q.Seed}
	}
	ran, err := s.tools.run(ctx, calls, s.effort)
	if err != nil {
		return nil, err
	}
	s.interpreted = s.interpreted || ran.interpreted
	if ran.Stop != nil {
		q := questions[min(len(ran.Calls), len(questions)-1)]
		return nil, s.stopped(q.Key, s.describe(q), ran.Stop)
	}
	replies := make([][]value.Value, len(questions))
	for i, result := range ran.Calls {
		replies[i] = result.Samples[0]
	}
	return replies, nil
}

func (s *Author) describe(q Question) string {
	if q.About == nil {
		return "to make a case"
	}
	text := "on " + s.CallText(*q.About)
	if results := q.Args[len(q.About.Args):]; len(results) > 0 {
		text += " = " + s.ResultText(*q.About, results[:min(len(results), len(s.Target.Results))])
	}
	return text
}

// weight is about how many bytes values take in a child.
func weight(values []value.Value) (bytes int) {
	for _, v := range values {
		bytes += 8 + len(v.Text) + weight(v.Items)
	}
	return bytes
}
