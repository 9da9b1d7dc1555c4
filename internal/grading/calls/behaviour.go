package calls

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/model"
)

// behaviourRuns is how many cases a whole program meets for its Behaviour, though it has failed one.
const behaviourRuns = 24

// behaviour sums up a run that failed. It leaves out what two writers of one bug would not share.
func (e *Suite) behaviour(s run) *model.Behaviour {
	b, hash := &model.Behaviour{Answered: len(s.decisions)}, sha256.New()
	for i, decision := range s.decisions {
		if !decision.Passed {
			b.Wrong++
			fmt.Fprintf(hash, "%d %q\n", i, e.wrongAnswer(s, i))
		}
	}
	if s.Stop != nil {
		// The first line of a panic says what happened, and the rest where.
		reason, _, _ := strings.Cut(s.Stop.Message, "\n")
		fmt.Fprintf(hash, "%d %v %q", len(s.decisions), s.Stop.Reason, plaintext.WithoutNumbers(reason))
	}
	b.Digest = hex.EncodeToString(hash.Sum(nil)[:12])
	return b
}

func (e *Suite) wrongAnswer(s run, index int) string {
	decision := s.decisions[index]
	switch {
	case s.set.Cases[index].Rule != ByAnswer:
		return plaintext.WithoutNumbers(decision.Message)
	case !decision.blocks.IsZero():
		return strings.Join(strings.Fields(decision.blocks.Got.Text), " ")
	}
	results := s.Calls[index].Samples[0]
	if at := slices.IndexFunc(results, func(v value.Value) bool { return v.Kind == value.Error }); at >= 0 {
		results = results[at : at+1]
	}
	var key strings.Builder
	for _, result := range results {
		key.WriteString(compare.Key(e.essence(result, e.Problem.Compare.AnyOrder || e.Problem.Compare.AnyOrderDeep)))
	}
	return key.String()
}

// essence is a value less what the problem does not compare: rounding, order, and the words of errors.
func (e *Suite) essence(v value.Value, anyOrder bool) value.Value {
	const digits = 6
	switch rules := e.Problem.Compare; {
	case v.Kind == value.Float:
		return value.OfString(strconv.FormatFloat(v.Float()+0, 'g', digits, 64))
	case v.Kind == value.Error && !rules.ErrorMessages:
		return value.Value{Kind: value.Error}
	}
	v.Items = slices.Clone(v.Items)
	for i, item := range v.Items {
		v.Items[i] = e.essence(item, e.Problem.Compare.AnyOrderDeep)
	}
	if anyOrder && v.Kind == value.List {
		slices.SortFunc(v.Items, value.Order)
	}
	return v
}
