package store

import "database/sql"

// A candidate is one of a solver's solutions, as rankings see it.
type candidate struct {
	id                 int64
	fingerprint        string
	receivedAt         int64
	golf, chars, steps sql.NullInt64
	votes              int
	passing, settled   bool
	copied, withdrawn  bool
	kept, listed       bool
	discussed          bool
}

const selectCandidates = `
	SELECT o.id, fingerprint, s.received_at, golf, chars, steps, votes, passing, settled, copied, withdrawn, kept, listed,
		EXISTS (SELECT 1 FROM comments WHERE solution_id = o.id)
	FROM solutions o CROSS JOIN submissions s ON s.id = o.id`

func scanCandidate(row scanner) (c candidate, err error) {
	err = row.Scan(&c.id, &c.fingerprint, &c.receivedAt, &c.golf, &c.chars, &c.steps, &c.votes,
		&c.passing, &c.settled, &c.copied, &c.withdrawn, &c.kept, &c.listed, &c.discussed)
	return c, err
}

// Which solutions take part in a comparison.
func isPassing(c candidate) bool  { return c.passing }
func isSettled(c candidate) bool  { return c.passing && c.settled }
func isStanding(c candidate) bool { return c.passing && !c.withdrawn }
func isOriginal(c candidate) bool { return isStanding(c) && !c.copied }
func isShowable(c candidate) bool { return isStanding(c) && c.settled }

// What they are compared by.
func byDate(c candidate) sql.NullInt64  { return sql.NullInt64{Int64: c.receivedAt, Valid: true} }
func byGolf(c candidate) sql.NullInt64  { return c.golf }
func byChars(c candidate) sql.NullInt64 { return c.chars }
func bySteps(c candidate) sql.NullInt64 { return c.steps }

// A selection is what one solver's solutions to one problem add up to.
type selection struct {
	solve solve
	// kept are the solutions that the solve or the list of solutions rests on.
	// Selecting again from these alone gives the same result.
	kept map[int64]bool
	// shown are those fit for others to read: the best by each metric, and any with votes or comments.
	shown map[int64]bool
}

// selectBest takes candidates in order of ID, so that the earlier wins a tie.
func selectBest(candidates []candidate) selection {
	sel := selection{kept: map[int64]bool{}, shown: map[int64]bool{}}
	least := func(among func(candidate) bool, by func(candidate) sql.NullInt64) (id int64, score sql.NullInt64) {
		for _, c := range candidates {
			if v := by(c); among(c) && v.Valid && (!score.Valid || v.Int64 < score.Int64) {
				id, score = c.id, v
			}
		}
		sel.kept[id] = true
		return id, score
	}
	v := &sel.solve
	_, v.solvedAt = least(isPassing, byDate)
	_, firstSettled := least(isSettled, byDate)
	v.unlocked = firstSettled.Valid
	_, v.golf = least(isStanding, byGolf)
	_, v.chars = least(isStanding, byChars)
	_, v.steps = least(isStanding, bySteps)
	_, v.ownGolf = least(isOriginal, byGolf)
	_, v.ownSteps = least(isOriginal, bySteps)
	for _, by := range []func(candidate) sql.NullInt64{byGolf, byChars, bySteps} {
		id, _ := least(isShowable, by)
		sel.shown[id] = true
	}
	for _, c := range candidates {
		if (c.votes > 0 || c.discussed) && isShowable(c) {
			sel.kept[c.id], sel.shown[c.id] = true, true
			if !c.copied {
				v.ownVotes = max(v.ownVotes, c.votes)
			}
		}
	}
	return sel
}
