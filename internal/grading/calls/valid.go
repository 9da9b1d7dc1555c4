package calls

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/problem/spec"
)

const (
	// validatedDraws is how many of the generator's inputs Verify holds to the rules.
	validatedDraws = 1000
	maxClauseText  = 120
	maxCallInFault = 400
)

// BrokenRule implements kind.Validator.
func (e *Suite) BrokenRule(ctx context.Context, args []value.Value) (string, error) {
	s := Author{Suite: e, effort: kind.Quick}
	_, invalid, err := s.screen(ctx, []Case{{Args: args}})
	if len(invalid) == 0 {
		return "", err
	}
	return invalid[0].rule.Code, err
}

// breach is a case with the first rule that it breaks.
type breach struct {
	Case
	rule spec.Clause
}

// screen puts a case to a rule only if it has met those before, so that one may rely on another.
func (s *Author) screen(ctx context.Context, cases []Case) (valid []Case, invalid []breach, _ error) {
	for _, rule := range s.Problem.Valid {
		if !s.tools.has(rule.Key) {
			break
		}
		holds, err := s.holds(ctx, rule, cases)
		if err != nil {
			return nil, nil, err
		}
		var left []Case
		for i, c := range cases {
			if holds[i] {
				left = append(left, c)
			} else {
				invalid = append(invalid, breach{c, rule})
			}
		}
		cases = left
	}
	return cases, invalid, nil
}

// holds says whether a condition is true of each case.
func (s *Author) holds(ctx context.Context, condition spec.Clause, cases []Case) ([]bool, error) {
	holds, err := s.holdEach(ctx, []spec.Clause{condition}, cases)
	if err != nil {
		return nil, err
	}
	return holds[0], nil
}

// holdEach gives a row for each condition.
func (s *Author) holdEach(ctx context.Context, conditions []spec.Clause, cases []Case) ([][]bool, error) {
	var questions []Question
	for _, condition := range conditions {
		for i, c := range cases {
			questions = append(questions, Question{Key: condition.Key, Args: c.Args, About: &cases[i]})
		}
	}
	replies, err := s.Ask(ctx, questions)
	holds := make([][]bool, len(conditions))
	for i, reply := range replies {
		holds[i/len(cases)] = append(holds[i/len(cases)], reply[0].Bool())
	}
	return holds, err
}

// validFaults returns the valid cases, with a fault for each other.
func (s *Author) validFaults(ctx context.Context, cases []Case) (valid []Case, faults spec.Faults, _ error) {
	valid, invalid, err := s.screen(ctx, cases)
	for _, b := range invalid {
		message := fmt.Sprintf("%s is not a valid input: it breaks `%s`", plaintext.Shorten(s.CallText(b.Case), maxCallInFault), clauseText(b.rule))
		faults = append(faults, s.Problem.Fault(b.key, message))
	}
	return valid, faults, err
}

// verifyDraws holds many of the generator's inputs to the rules, and blames it for the smallest of a batch that breaks one.
func (s *Author) verifyDraws(ctx context.Context) error {
	if len(s.Problem.Valid) == 0 || !s.tools.has(generateKey) {
		return nil
	}
	for seeds := range slices.Chunk(fixedDraws(validatedDraws), s.Problem.Cases) {
		cases, err := s.generate(ctx, seeds)
		if err != nil {
			return err
		}
		_, faults, err := s.validFaults(ctx, inOrder(cases))
		if err != nil {
			return err
		}
		if len(faults) > 0 {
			return faults[:1]
		}
	}
	return nil
}

// fixedDraws are seeds for the generator that are always the same.
func fixedDraws(n int) []uint64 {
	seeds := make([]uint64, n)
	for i := range seeds {
		seeds[i] = derive(verifySeed, "draws", i)
	}
	return seeds
}

func clauseText(c spec.Clause) string {
	return plaintext.Shorten(strings.Join(strings.Fields(c.Code), " "), maxClauseText)
}
