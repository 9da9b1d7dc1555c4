package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/fore-judge/fore/internal/model"
)

func crowdProblems(n int) []ProblemInfo {
	problems := make([]ProblemInfo, n)
	for i := range problems {
		problems[i] = ProblemInfo{Slug: fmt.Sprint("problem-", i), Version: "v1", Difficulty: []string{"trivial", "easy", "medium", "hard"}[i%4]}
	}
	return problems
}

// BenchmarkScale times the queries behind the busiest pages, and the writes, at two sizes.
func BenchmarkScale(b *testing.B) {
	for _, users := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint("users=", users), func(b *testing.B) {
			s, err := Open(b.Context(), filepath.Join(b.TempDir(), "judge.db"), Options{})
			if err != nil {
				b.Fatal(err)
			}
			defer s.Close()
			if err := s.Populate(b.Context(), model.Sample{Users: users, Submissions: 10 * users, Problems: crowdProblems(80)}); err != nil {
				b.Fatal(err)
			}
			benchmarkPages(b, s, users)
			benchmarkWrites(b, s, users)
			benchmarkInbox(b, s, users)
		})
	}
}

func timeEach(b *testing.B, name string, operation func(n int) error) {
	b.Run(name, func(b *testing.B) {
		for n := 0; b.Loop(); n++ {
			if err := operation(n); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func benchmarkPages(b *testing.B, s *Store, users int) {
	ctx := b.Context()
	for _, board := range []Board{OverallBoard, SolvedBoard} {
		for name, offset := range map[string]int{"top": 0, "middle": users / 2} {
			timeEach(b, fmt.Sprint("leaderboard-", board, "-", name), func(n int) error {
				_, err := s.Leaderboard(ctx, board, int64(1+n*7919%users), offset, 50)
				return err
			})
		}
	}
	timeEach(b, "problem-list", func(int) error {
		if _, err := s.ProblemStats(ctx); err != nil {
			return err
		}
		_, err := s.Solves(ctx, 1)
		return err
	})
	for _, order := range []SolutionOrder{ByGolf, ByChars, BySteps, ByVotes, ByDate} {
		timeEach(b, fmt.Sprint("solutions-by-", order), func(int) error {
			if _, err := s.Histogram(ctx, "problem-0", Golf); err != nil {
				return err
			}
			if _, err := s.BestScores(ctx, "problem-0"); err != nil {
				return err
			}
			_, err := s.Solutions(ctx, SolutionQuery{Problem: "problem-0", ViewerID: 1, Order: order, Limit: 20})
			return err
		})
	}
}

// benchmarkWrites counts every transaction that a submission needs, each flushed to disk.
func benchmarkWrites(b *testing.B, s *Store, users int) {
	ctx := b.Context()
	submit := func(n int, first model.Report) (int64, error) {
		sub, err := s.AddSubmission(ctx, int64(1+n*7919%users), "problem-0", "func F() {}")
		if err == nil {
			_, err = s.Record(ctx, sub.ID, Judge, first)
		}
		return sub.ID, err
	}
	timeEach(b, "rejected", func(n int) error {
		_, err := submit(n, failedReport(model.WrongAnswer))
		return err
	})
	timeEach(b, "accepted-and-confirmed", func(n int) error {
		id, err := submit(n, interpretedReport(fmt.Sprint(n), 60, 500, true))
		if err == nil {
			err = s.StartJob(ctx, id)
		}
		if err == nil {
			_, err = s.Record(ctx, id, Confirm, confirmedReport(fmt.Sprint(n), 60, 500))
		}
		return err
	})
	// This changes the points of every solver of the most popular problem.
	timeEach(b, "reprice", func(n int) error {
		err := s.write(ctx, func(t *txn) error { return t.setCommunityDifficulty("problem-0", []string{"easy", "hard"}[n%2]) })
		return errors.Join(err, s.AwaitRepricing(ctx))
	})
}
