package store

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/fore-judge/fore/internal/model"
)

// Populate fills a database that has no users with a sample, whose users
// cannot log in. Half of the submissions are accepted. User 1 has solved every problem.
//
// Deprecated: It is only for benchmarks.
func (s *Store) Populate(ctx context.Context, sample model.Sample) error {
	if sample.Users < 1 || len(sample.Problems) == 0 {
		return failed(errors.New("a sample needs a user and a problem"))
	}
	users, err := view(ctx, s, func(t *txn) (int, error) { return column[int](t.row(`SELECT count(*) FROM users`)) })
	if err != nil {
		return err
	} else if users > 0 {
		return failed(errors.New("only a database with no users can be populated"))
	}
	if err := s.SyncProblems(ctx, sample.Problems); err != nil {
		return err
	}
	if err := s.UseCompiler(ctx); err != nil {
		return err
	}
	if err := s.write(ctx, func(t *txn) error { return t.addSample(sample) }); err != nil {
		return err
	}
	for _, p := range sample.Problems {
		err := s.write(ctx, func(t *txn) error {
			t.repricing.atOnce = sample.Users
			solvers, err := list(t, scanSolver, `SELECT DISTINCT user_id, problem FROM solutions WHERE problem = ?`, p.Slug)
			if err != nil {
				return err
			}
			return t.refreshAll(solvers)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *txn) addSample(sample model.Sample) error {
	for n := 1; n <= sample.Users; n++ {
		err := t.exec(`INSERT INTO users (id, name, name_key, password_hash, created_at) VALUES (?1, ?2, ?2, '', ?3)`,
			n, model.SampleUserName(n), t.millis())
		if err != nil {
			return err
		}
	}
	random := rand.New(rand.NewPCG(sample.Seed, 0))
	for n := range sample.Submissions {
		// Squaring makes a few users keen and a few problems popular.
		skewed := func(limit int) int { f := random.Float64(); return int(f * f * float64(limit)) }
		user, problem, accepted := 1+skewed(sample.Users), skewed(len(sample.Problems)), random.IntN(2) == 0
		if n < len(sample.Problems) {
			user, problem, accepted = 1, n, true
		}
		if err := t.addSampleSubmission(int64(user), sample.Problems[problem], accepted, skewed(sample.Users)); err != nil {
			return err
		}
	}
	return nil
}

// addSampleSubmission leaves the summaries to be refreshed. Equal styles are equal solutions.
func (t *txn) addSampleSubmission(userID int64, p ProblemInfo, accepted bool, style int) error {
	code := fmt.Sprintf("func Solve(xs []int) (n int) {\n\tfor _, x := range xs {\n\t\tn += x %% %d\n\t}\n\treturn n\n}\n", style+1)
	id, err := t.insert(`INSERT INTO submissions (user_id, problem, received_at, code) VALUES (?, ?, ?, ?)`,
		userID, p.Slug, t.millis(), code)
	if err != nil {
		return err
	}
	result := model.Result{Verdict: model.WrongAnswer, Engine: model.Native, Confirmed: true}
	score := model.Score{Golf: 30 + style*7%120, Chars: 80 + style*13%400, Steps: int64(100 + style*31%5000)}
	if accepted {
		result.Verdict, result.Score = model.Accepted, &score
	}
	if _, err := t.appendJudgement(id, Judge, model.Report{Result: result, Version: p.Version}); err != nil || !accepted {
		return err
	}
	return t.exec(`
		INSERT INTO solutions (id, user_id, problem, fingerprint, golf, chars, steps, passing, settled, copied)
		VALUES (?, ?, ?, ?, ?, ?, ?, 1, 1, 0)`,
		id, userID, p.Slug, fmt.Sprintf("%032x", style), score.Golf, score.Chars, score.Steps)
}
