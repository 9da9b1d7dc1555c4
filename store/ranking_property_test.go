package store

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model"
)

// A rankingTrial does random things to a store and to the model alike.
type rankingTrial struct {
	*contest
	rankingModel
	random *rand.Rand
}

func TestSummariesEqualARecomputation(t *testing.T) {
	for seed := range uint64(12) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r := newRankingTrial(t, seed)
			actions := []func(){
				r.solveAtRandom, r.solveAtRandom, r.solveAtRandom, r.solveAtRandom, r.rejudgeAtRandom, r.rejudgeAtRandom,
				r.voteAtRandom, r.voteAtRandom, r.voteAtRandom, r.withdrawAtRandom, r.commentAtRandom, r.changeUser, r.changeProblems,
			}
			r.solveAtRandom()
			for step := range 160 {
				r.observe()
				r.clock = r.clock.Add(time.Second)
				oneOf(r.random, actions)()
				if step%4 == 0 {
					r.compareBoards()
					r.compareProblems()
				}
			}
			r.ok(Check(t.Context(), r.path))
		})
	}
}

func newRankingTrial(t *testing.T, seed uint64) *rankingTrial {
	const users = 7
	r := &rankingTrial{contest: newContest(t, users), random: rand.New(rand.NewPCG(seed, 0))}
	r.users, r.problems = map[int64]*modelUser{}, map[string]*modelProblem{}
	for id := range int64(users) {
		r.users[id+1] = &modelUser{opened: map[string]bool{}, seen: map[[2]string]bool{}}
	}
	for _, p := range contestProblems {
		r.problems[p.Slug] = &modelProblem{ranked: true, difficulty: p.Difficulty}
	}
	return r
}

func oneOf[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

func (r *rankingTrial) anyUser() int64 { return oneOf(r.random, slices.Sorted(maps.Keys(r.users))) }

// acceptAtRandom gives s new scores, and returns the report that says so.
func (r *rankingTrial) acceptAtRandom(s *modelSolution, settled bool) model.Report {
	report := confirmedReport(s.fingerprint, 20+r.random.IntN(8), r.random.Int64N(4)*70)
	score := report.Result.Score
	score.Chars, score.StepsApproximate, report.ConfirmationOwed = 95+r.random.IntN(20), r.random.IntN(6) == 0, !settled
	s.passing, s.settled, s.scores = true, settled, map[Metric]int64{Golf: int64(score.Golf), Chars: int64(score.Chars)}
	if settled && !score.StepsApproximate {
		s.scores[Steps] = score.Steps
	}
	return report
}

func (r *rankingTrial) solveAtRandom() {
	s := &modelSolution{
		user: r.anyUser(), problem: oneOf(r.random, contestProblems).Slug,
		fingerprint: fmt.Sprint(r.random.IntN(6)), voters: map[int64]bool{},
	}
	s.copied = r.wouldBeCopy(s.user, s.problem, s.fingerprint)
	first := len(r.passing(s.user, s.problem)) == 0
	outcome := r.submit(s.user, s.problem, r.acceptAtRandom(s, r.random.IntN(3) > 0))
	s.id = outcome.ID
	r.solutions = append(r.solutions, s)
	if outcome.Copied != s.copied || outcome.FirstSolve != first {
		r.t.Fatalf("solution %d: copied %v, first %v; want %v, %v", s.id, outcome.Copied, outcome.FirstSolve, s.copied, first)
	}
}

func (r *rankingTrial) rejudgeAtRandom() {
	s := oneOf(r.random, r.solutions)
	if r.random.IntN(2) == 0 {
		r.judge(s.id, Rejudge, r.acceptAtRandom(s, true))
		return
	}
	s.passing = false
	r.judge(s.id, Rejudge, failedReport(model.WrongAnswer))
}

func (r *rankingTrial) voteAtRandom() {
	s, voter, vote := oneOf(r.random, r.solutions), r.anyUser(), r.random.IntN(4) > 0
	allowed := r.listed(s) && s.user != voter && r.unlocked(voter, s.problem)
	if _, err := r.VoteSolution(r.t.Context(), voter, s.id, vote); (err == nil) != allowed {
		r.t.Fatalf("user %d voting on %d: error %v, but allowed is %v", voter, s.id, err, allowed)
	}
	if allowed && vote {
		s.voters[voter] = true
	} else if allowed {
		delete(s.voters, voter)
	}
}

func (r *rankingTrial) withdrawAtRandom() {
	s := oneOf(r.random, r.solutions)
	withdrawn, unlisted := !s.withdrawn, r.where(func(o *modelSolution) bool { return !r.listed(o) })
	for _, twin := range r.solutions {
		if twin.user == s.user && twin.problem == s.problem && twin.fingerprint == s.fingerprint {
			twin.withdrawn = withdrawn
		}
	}
	successors, err := r.Withdraw(r.t.Context(), model.Withdrawal{UserID: s.user, SolutionID: s.id, Withdrawn: withdrawn})
	r.ok(err)
	want := slices.DeleteFunc(unlisted, func(o *modelSolution) bool { return !withdrawn || !r.listed(o) })
	if !slices.EqualFunc(successors, want, func(got Solution, o *modelSolution) bool { return got.ID == o.id }) {
		r.t.Fatalf("withdrawing %d names %+v, but lists %d others", s.id, successors, len(want))
	}
}

func (r *rankingTrial) commentAtRandom() {
	s := oneOf(r.random, r.solutions)
	if s.comment.ID != 0 {
		if r.users[s.comment.UserID] != nil {
			r.ok(r.DeleteComment(r.t.Context(), s.comment.UserID, s.comment.ID))
		}
		s.comment = Comment{}
		return
	}
	var err error
	s.comment, err = r.AddComment(r.t.Context(), r.anyUser(), Thread{Problem: s.problem, SolutionID: s.id}, "Why?")
	r.ok(err)
}

func (r *rankingTrial) changeUser() {
	id := r.anyUser()
	others := r.where(func(s *modelSolution) bool { return s.user != id })
	if len(r.users) > 5 && len(others) > 0 && r.random.IntN(6) == 0 {
		r.solutions = others
		delete(r.users, id)
		r.ok(r.write(r.t.Context(), func(t *txn) error {
			r.ok(t.deleteCommentsOf(id))
			r.ok(t.unrankUser(id))
			return t.exec(`DELETE FROM users WHERE id = ?`, id)
		}))
		return
	}
	u := r.users[id]
	u.suspended, u.private = r.random.IntN(3) == 0, r.random.IntN(3) == 0
	r.ok(r.write(r.t.Context(), func(t *txn) error {
		r.ok(t.exec(`UPDATE users SET suspended = ?, shares_solutions = ? WHERE id = ?`, u.suspended, !u.private, id))
		return t.rerankUser(id)
	}))
}

func (r *rankingTrial) changeProblems() {
	var public []ProblemInfo
	for _, info := range contestProblems {
		p := r.problems[info.Slug]
		p.community = oneOf(r.random, []string{"", "", "trivial", "hard"})
		r.ok(r.write(r.t.Context(), func(t *txn) error { return t.setCommunityDifficulty(info.Slug, p.community) }))
		if p.ranked = r.random.IntN(5) > 0; p.ranked {
			p.difficulty = oneOf(r.random, []string{"easy", "medium"})
			public = append(public, ProblemInfo{Slug: info.Slug, Version: info.Version, Difficulty: p.difficulty})
		}
	}
	r.ok(r.SyncProblems(r.t.Context(), public))
}

func (r *rankingTrial) compareBoards() {
	const pageSize = 3
	for _, board := range []Board{OverallBoard, SolvedBoard, GolfBoard} {
		want, viewer := r.leaderboard(board), r.anyUser()
		for i := range want {
			want[i].User = fmt.Sprint("user", want[i].UserID)
		}
		own := slices.IndexFunc(want, func(e LeaderboardEntry) bool { return e.UserID == viewer })
		for offset := 0; offset <= len(want); offset += pageSize {
			page, err := r.Leaderboard(r.t.Context(), board, viewer, offset, pageSize)
			r.ok(err)
			if page.Total != len(want) || !slices.Equal(page.Entries, want[offset:min(offset+pageSize, len(want))]) {
				r.t.Fatalf("%s board from %d:\n got %+v\nwant %+v", board, offset, page, want)
			}
			if (page.Own == nil) != (own < 0) || own >= 0 && *page.Own != want[own] {
				r.t.Fatalf("%s board: user %d's own row is %+v in %+v", board, viewer, page.Own, want)
			}
		}
	}
}

func (r *rankingTrial) compareProblems() {
	stats, err := r.ProblemStats(r.t.Context())
	r.ok(err)
	for _, info := range contestProblems {
		slug := info.Slug
		for _, metric := range []Metric{Golf, Chars, Steps} {
			counts, err := r.Histogram(r.t.Context(), slug, metric)
			r.ok(err)
			got := map[int64]int{}
			for _, c := range counts {
				got[c.Score] = c.Solvers
			}
			solvers, want := r.solvers(slug, metric)
			if !maps.Equal(got, want) || r.problems[slug].ranked && stats[slug].Solvers != solvers {
				r.t.Fatalf("%s: %d solvers with %s %v, want %d with %v", slug, stats[slug].Solvers, metric, got, solvers, want)
			}
		}
		r.compareSolutions(slug, r.anyUser())
	}
}

func (r *rankingTrial) compareSolutions(slug string, viewer int64) {
	for _, order := range []SolutionOrder{ByGolf, ByChars, BySteps, ByVotes, ByDate} {
		page, err := r.Solutions(r.t.Context(), SolutionQuery{Problem: slug, ViewerID: viewer, Order: order, Limit: 100})
		if (err == nil) != r.unlocked(viewer, slug) {
			r.t.Fatalf("user %d reading %s: error %v, but unlocked is %v", viewer, slug, err, r.unlocked(viewer, slug))
		}
		var got []modelGroup
		for _, s := range page.Solutions {
			got = append(got, modelGroup{s.ID, s.Authors, s.Votes})
		}
		if want := r.groups(slug, order); err == nil && !slices.Equal(got, want) {
			r.t.Fatalf("%s by %s: got %v, want %v", slug, order, got, want)
		}
	}
}
