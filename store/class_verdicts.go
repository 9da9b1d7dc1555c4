package store

import (
	"context"
	"encoding/json"

	"github.com/fore-judge/fore/internal/model"
)

// An assignment goes by a problem's own cases, and by those from challenges that stood when it was
// published. So a submission's verdict as an attempt may differ from its current judgement.

// stoodAtPublication is a condition on a challenge c and an assignment a.
const stoodAtPublication = `c.added_at < a.set_at AND ifnull(c.taken_back_at, a.set_at) >= a.set_at`

// joinChallenges joins to each submission s at part p of assignment a its row h of toppled, and its first
// failure f that counts there. Two sorts do not. One that was found only after the publication, in earlier
// work, would move a grade. And where groups earn credit, code that fails another group never meets the case,
// so it could earn more than better code.
const joinChallenges = `
	LEFT JOIN toppled h ON h.submission_id = s.id
	LEFT JOIN challenge_outcomes f ON f.rowid = (
		SELECT o.rowid FROM challenge_outcomes o INDEXED BY challenge_failures CROSS JOIN challenges c ON c.id = o.challenge_id
		WHERE o.submission_id = s.id AND o.failed_at NOT NULL AND ` + stoodAtPublication + `
			AND (s.received_at >= a.set_at OR o.failed_at < a.set_at) AND NOT (p.partial_credit AND o.result -> '$.groups' NOT NULL)
		ORDER BY o.challenge_id LIMIT 1)`

// attemptVerdict and attemptResult follow joinChallenges.
const (
	attemptVerdict = `coalesce(f.verdict, iif(h.submission_id IS NULL, s.verdict, 'accepted'))`
	attemptResult  = `coalesce(f.result, h.acceptance ->> '$.result', (SELECT result FROM judgements WHERE id = s.judgement_id))`
)

// Attempt is Submission with the result that counts for a part of an assignment.
func (s *Store) Attempt(ctx context.Context, partID, submissionID int64) (Submission, error) {
	return view(ctx, s, func(t *txn) (Submission, error) {
		sub, err := t.submission(submissionID)
		if err != nil || !passesOwnCases(sub) {
			return sub, err
		}
		result, err := column[[]byte](t.row(`
			SELECT `+attemptResult+` FROM assignment_parts p CROSS JOIN assignments a ON a.id = p.assignment_id
			CROSS JOIN submissions s `+joinChallenges+` WHERE p.id = ? AND s.id = ?`, partID, submissionID))
		if err != nil {
			return sub, err
		}
		sub.Result = model.Result{}
		err = json.Unmarshal(result, &sub.Result)
		sub.Overturned = sub.Overturned && sub.Result.Verdict != model.Accepted
		return sub, err
	})
}
