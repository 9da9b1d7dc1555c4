package store

import (
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/model"
)

// isSetAside and inForce are conditions on a challenge c.
const (
	isSetAside = `c.aside_version IS (SELECT version FROM problems WHERE slug = c.problem)`
	inForce    = `c.taken_back_at IS NULL AND NOT ` + isSetAside
)

// CheckChallenge fails as AddChallenge would for want of room or, unless digest is empty, for a known input.
func (s *Store) CheckChallenge(ctx context.Context, challengerID int64, problem, digest string) error {
	return s.read(ctx, func(t *txn) error { return t.checkChallenge(challengerID, problem, digest) })
}

func (t *txn) checkChallenge(challengerID int64, problem, digest string) error {
	var takenBack, known, all, own int
	err := t.row(`
		SELECT count(*) FILTER (WHERE digest = ?3 AND taken_back_at NOT NULL), count(*) FILTER (WHERE digest = ?3 AND `+inForce+`),
			count(*) FILTER (WHERE taken_back_at IS NULL), count(*) FILTER (WHERE taken_back_at IS NULL AND challenger_id = ?1)
		FROM challenges c WHERE problem = ?2`, challengerID, problem, digest).Scan(&takenBack, &known, &all, &own)
	switch {
	case err != nil:
		return err
	case takenBack > 0:
		return model.ErrTakenBack
	case known > 0:
		return model.ErrAlreadyCase
	case all >= model.MaxChallenges:
		return model.ErrTooManyChallenges
	case own >= model.MaxChallengesEach:
		return model.ErrTooManyOwn
	}
	return nil
}

// AddChallenge makes a case of the input that a solution has failed, by the report of that trial, and returns its ID.
// In the same transaction the solution is overturned, and all other accepted code becomes due to meet the case.
func (s *Store) AddChallenge(ctx context.Context, challengerID, solutionID int64, report model.Report) (int64, error) {
	return update(ctx, s, func(t *txn) (int64, error) {
		trial := report.Trial
		sub, err := t.submission(solutionID)
		if err != nil {
			return 0, err
		}
		if err := t.checkChallenge(challengerID, sub.Problem, trial.Digest); err != nil {
			return 0, err
		}
		id, err := column[int64](t.row(`
			INSERT INTO challenges (problem, challenger_id, added_at, input, digest, shown, stdin)
			SELECT p.slug, u.id, ?, ?, ?, ?, ? FROM problems p, users u
			WHERE p.slug = ? AND p.ranked AND p.version = ? AND u.id = ? AND NOT u.suspended RETURNING id`,
			t.millis(), trial.Input, trial.Digest, trial.Shown, trial.Stdin, sub.Problem, report.Version, challengerID))
		if errors.Is(err, ErrNotFound) || err == nil && !passesOwnCases(sub) {
			return 0, model.ErrChallengeOutdated
		} else if err != nil {
			return 0, err
		}
		if err := t.reviewVerdict(sub, []model.CaseOutcome{{ID: id, Failure: trial.Failure}}); err != nil {
			return 0, err
		}
		return id, t.exec(`
			INSERT OR IGNORE INTO jobs (submission_id, problem, priority)
			SELECT id, problem, ?2 FROM solutions WHERE problem = ?1 AND passing
			UNION ALL SELECT h.submission_id, c.problem, ?2 FROM `+toppledOnProblem, sub.Problem, Challenged)
	})
}

// toppledOnProblem yields the submissions h that the cases c of problem ?1 reject.
const toppledOnProblem = `challenges c CROSS JOIN toppled h ON h.challenge_id = c.id WHERE c.problem = ?1`

// restoredAtOnce is how many verdicts one transaction restores. Stored jobs see to the rest.
const restoredAtOnce = 50

// TakeBackChallenge ends a case, tells its challenger, and restores what no other case rejects.
// It fails with model.ErrTakenBack the second time.
func (s *Store) TakeBackChallenge(ctx context.Context, id, moderatorID int64, reason string) error {
	return s.write(ctx, func(t *txn) error {
		if done, err := column[bool](t.row(`SELECT taken_back_at NOT NULL FROM challenges WHERE id = ?`, id)); err != nil {
			return err
		} else if done {
			return model.ErrTakenBack
		}
		err := t.exec(`UPDATE challenges SET taken_back_at = ?, moderator_id = ?, reason = ? WHERE id = ?`, t.millis(), moderatorID, reason, id)
		if err != nil {
			return err
		}
		first, err := list(t, column[int64], `SELECT submission_id FROM toppled WHERE challenge_id = ? ORDER BY 1 LIMIT ?`, id, restoredAtOnce)
		for i := 0; err == nil && i < len(first); i++ {
			var sub Submission
			if sub, err = t.submission(first[i]); err == nil {
				err = t.reviewVerdict(sub, nil)
			}
		}
		if err != nil {
			return err
		}
		if err := t.queueToppledBy(id); err != nil {
			return err
		}
		return t.tell(event{kind: model.ChallengeEvent, subject: id, outcome: model.WasTakenBack},
			`SELECT challenger_id FROM challenges WHERE id = ? AND challenger_id NOT NULL`, id)
	})
}

func (t *txn) queueToppledBy(challengeID int64) error {
	return t.exec(`
		INSERT OR IGNORE INTO jobs (submission_id, problem, priority)
		SELECT h.submission_id, c.problem, ? FROM challenges c CROSS JOIN toppled h ON h.challenge_id = c.id WHERE c.id = ?`, Challenged, challengeID)
}

// setCaseAside goes by the problem's present version alone, so a late word on an older one changes nothing.
func (t *txn) setCaseAside(outcome model.CaseOutcome, version string) error {
	err := t.change(`
		UPDATE challenges AS c SET aside_version = ?2, aside_reason = ?3
		WHERE id = ?1 AND ?2 = (SELECT version FROM problems WHERE slug = c.problem) AND NOT `+isSetAside, outcome.ID, version, outcome.Unfit)
	if errors.Is(err, ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	return t.queueToppledBy(outcome.ID)
}
