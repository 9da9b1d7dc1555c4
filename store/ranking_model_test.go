package store

import (
	"cmp"
	"math"
	"slices"
)

// A rankingModel holds plain facts, and works out everything else from scratch
// by the documented rules, with none of the store's summaries.
type rankingModel struct {
	users     map[int64]*modelUser
	problems  map[string]*modelProblem
	solutions []*modelSolution
}

type modelUser struct {
	suspended, private bool
	// opened are the problems ever unlocked, and seen the groups that could be read since.
	opened map[string]bool
	seen   map[[2]string]bool
}

type modelProblem struct {
	ranked                bool
	difficulty, community string
}

type modelSolution struct {
	id, user             int64
	problem, fingerprint string
	// scores lacks steps until they are ranked.
	scores                              map[Metric]int64
	passing, settled, withdrawn, copied bool
	voters                              map[int64]bool
	comment                             Comment
}

func (m *rankingModel) where(keep func(*modelSolution) bool) []*modelSolution {
	return slices.DeleteFunc(slices.Clone(m.solutions), func(s *modelSolution) bool { return !keep(s) })
}

func (m *rankingModel) passing(user int64, problem string) []*modelSolution {
	return m.where(func(s *modelSolution) bool { return s.user == user && s.problem == problem && s.passing })
}

func (m *rankingModel) unlocked(user int64, problem string) bool {
	return slices.ContainsFunc(m.passing(user, problem), func(s *modelSolution) bool { return s.settled })
}

func (m *rankingModel) votes(s *modelSolution) (n int) {
	for id := range s.voters {
		if u := m.users[id]; u != nil && !u.suspended {
			n++
		}
	}
	return n
}

// leastBy returns the earliest solution with the lowest score, or nil.
func leastBy(solutions []*modelSolution, metric Metric) (best *modelSolution) {
	for _, s := range solutions {
		if score, ok := s.scores[metric]; ok && (best == nil || score < best.scores[metric]) {
			best = s
		}
	}
	return best
}

func (m *rankingModel) listed(s *modelSolution) bool {
	rivals := slices.DeleteFunc(m.passing(s.user, s.problem), func(o *modelSolution) bool { return o.withdrawn || !o.settled })
	if u := m.users[s.user]; u.suspended || u.private || !slices.Contains(rivals, s) {
		return false
	}
	return m.votes(s) > 0 || m.users[s.comment.UserID] != nil || leastBy(rivals, Golf) == s || leastBy(rivals, Chars) == s || leastBy(rivals, Steps) == s
}

// observe notes what each user can read now.
func (m *rankingModel) observe() {
	listed := m.where(m.listed)
	for id, u := range m.users {
		for problem := range m.problems {
			u.opened[problem] = u.opened[problem] || m.unlocked(id, problem)
		}
		for _, s := range listed {
			if u.opened[s.problem] {
				u.seen[[2]string{s.problem, s.fingerprint}] = true
			}
		}
	}
}

func (m *rankingModel) wouldBeCopy(user int64, problem, fingerprint string) bool {
	own := m.where(func(s *modelSolution) bool {
		return s.user == user && s.problem == problem && s.fingerprint == fingerprint
	})
	if len(own) > 0 {
		return own[0].copied
	}
	return m.users[user].seen[[2]string{problem, fingerprint}]
}

func (m *rankingModel) totals(user int64) map[Board]int {
	totals := map[Board]int{}
	for slug, p := range m.problems {
		if !p.ranked || m.users[user].suspended || len(m.passing(user, slug)) == 0 {
			continue
		}
		earning := m.where(func(s *modelSolution) bool {
			return s.problem == slug && s.passing && !s.withdrawn && !s.copied && !m.users[s.user].suspended
		})
		own := slices.DeleteFunc(slices.Clone(earning), func(s *modelSolution) bool { return s.user != user })
		ratio := func(metric Metric, pad float64) float64 {
			if leastBy(own, metric) == nil {
				return 0
			}
			return (float64(leastBy(earning, metric).scores[metric]) + pad) / (float64(leastBy(own, metric).scores[metric]) + pad)
		}
		votes := 0
		for _, s := range own {
			votes = max(votes, min(5, m.votes(s)))
		}
		weight := map[string]float64{"trivial": 100, "easy": 200, "medium": 400, "hard": 800}[cmp.Or(p.community, p.difficulty)]
		totals[SolvedBoard]++
		totals[GolfBoard] += int(math.Round(1000 * ratio(Golf, 0)))
		totals[OverallBoard] += int(math.Round(weight * (100 + 25*ratio(Golf, 0) + 15*ratio(Steps, 1) + 10*(float64(votes)/5)) / 100))
	}
	return totals
}

func (m *rankingModel) leaderboard(board Board) (entries []LeaderboardEntry) {
	for id := range m.users {
		if t := m.totals(id); t[board] > 0 {
			entries = append(entries, LeaderboardEntry{
				Place: Place{Score: t[board]}, UserID: id, Solved: t[SolvedBoard], Golf: t[GolfBoard], Overall: t[OverallBoard],
			})
		}
	}
	slices.SortFunc(entries, func(a, b LeaderboardEntry) int { return cmp.Or(b.Score-a.Score, int(a.UserID-b.UserID)) })
	for i, e := range entries {
		entries[i].Rank = 1 + slices.IndexFunc(entries, func(o LeaderboardEntry) bool { return o.Score == e.Score })
	}
	return entries
}

// solvers returns how many have solved a problem, and the histogram of their best scores.
func (m *rankingModel) solvers(problem string, metric Metric) (n int, histogram map[int64]int) {
	histogram = map[int64]int{}
	for id, u := range m.users {
		own := m.passing(id, problem)
		if u.suspended || len(own) == 0 {
			continue
		}
		n++
		if best := leastBy(slices.DeleteFunc(own, func(s *modelSolution) bool { return s.withdrawn }), metric); best != nil {
			histogram[HistogramScore(best.scores[metric])]++
		}
	}
	return n, histogram
}

// A modelGroup is a row of the list of solutions.
type modelGroup struct {
	id             int64
	authors, votes int
}

func (m *rankingModel) groups(problem string, order SolutionOrder) (groups []modelGroup) {
	compare := func(order SolutionOrder) func(a, b *modelSolution) int {
		key := func(s *modelSolution) int64 {
			if score, ok := s.scores[Metric(order)]; ok {
				return score
			}
			return map[SolutionOrder]int64{BySteps: math.MaxInt64, ByVotes: -int64(m.votes(s)), ByDate: -s.id}[order]
		}
		return func(a, b *modelSolution) int { return cmp.Or(cmp.Compare(key(a), key(b)), int(a.id-b.id)) }
	}
	members := map[string][]*modelSolution{}
	for _, s := range m.where(func(s *modelSolution) bool { return s.problem == problem && m.listed(s) }) {
		members[s.fingerprint] = append(members[s.fingerprint], s)
	}
	pick := ByVotes
	if order == ByChars {
		pick = ByChars
	}
	var shown []*modelSolution
	for _, group := range members {
		shown = append(shown, slices.MinFunc(group, compare(pick)))
	}
	slices.SortFunc(shown, compare(order))
	for _, s := range shown {
		authors := map[int64]bool{}
		for _, member := range members[s.fingerprint] {
			authors[member.user] = true
		}
		groups = append(groups, modelGroup{s.id, len(authors), m.votes(s)})
	}
	return groups
}
