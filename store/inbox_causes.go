package store

import (
	"errors"

	"github.com/fore-judge/fore/internal/model"
)

// Each function here is called by the transaction that causes its event.

// replyReach is how far back in a thread a comment counts as a reply, which bounds how many it is told to.
const replyReach = 100

// threadOwner yields whoever wrote solution ?1, or if that is 0, problem ?2.
const threadOwner = `
	SELECT user_id FROM solutions WHERE id = ?1
	UNION SELECT p.author_id FROM problems q JOIN proposals p ON p.id = q.proposal_id WHERE ?1 = 0 AND q.slug = ?2 AND p.author_id NOT NULL
	UNION SELECT user_id FROM staff_roles WHERE ?1 = 0 AND class_id = (SELECT class_id FROM class_problems WHERE slug = ?2)`

func (t *txn) tellOfComment(c Comment) error {
	if err := t.tell(event{kind: model.CommentEvent, subject: c.ID, actorID: c.UserID}, threadOwner, c.SolutionID, c.Problem); err != nil {
		return err
	}
	return t.tell(event{kind: model.ReplyEvent, subject: c.ID, actorID: c.UserID}, `
		SELECT user_id FROM (SELECT user_id FROM comments WHERE solution_id IS nullif(?1, 0) AND problem = ?2 AND id < ?3 ORDER BY id DESC LIMIT ?4)
		EXCEPT SELECT * FROM (`+threadOwner+`)`, c.SolutionID, c.Problem, c.ID, replyReach)
}

func (t *txn) tellOfVote(sol Solution, voterID int64) error {
	return t.tell(event{kind: model.VoteEvent, subject: sol.ID, actorID: voterID}, `SELECT ?`, sol.UserID)
}

// tellOfFollower must precede the change, and says nothing of one who follows already.
func (t *txn) tellOfFollower(followerID, followeeID int64) error {
	return t.tell(event{kind: model.FollowerEvent, actorID: followerID},
		`SELECT ?1 WHERE NOT EXISTS (SELECT 1 FROM follows WHERE followee_id = ?1 AND follower_id = ?2)`, followeeID, followerID)
}

// tellOfDecision is given a proposal as it was before a moderator's decision, and as it is after.
func (t *txn) tellOfDecision(before, after Proposal) error {
	return t.tell(event{kind: model.ProposalEvent, subject: after.ID, outcome: model.DecisionBetween(before, after)},
		`SELECT author_id FROM proposals WHERE id = ? AND author_id NOT NULL`, after.ID)
}

// tellOfPublishing must precede the change, and says nothing of an assignment that is already set.
func (t *txn) tellOfPublishing(assignmentID int64) error {
	return t.tell(event{kind: model.AssignmentEvent, subject: assignmentID}, `
		SELECT m.user_id FROM assignments a JOIN class_members m ON m.class_id = a.class_id
		WHERE a.id = ? AND a.set_at IS NULL AND m.status = 'enrolled'`, assignmentID)
}

// tellOfMarking must precede the change, and says nothing if that leaves the mark and feedback
// as they are, or if marks are held back.
func (t *txn) tellOfMarking(a Answer) error {
	outcome := model.GotFeedback
	if a.Marked {
		outcome = model.WasMarked
	}
	return t.tell(event{kind: model.MarkEvent, subject: a.ID, outcome: outcome}, `
		SELECT w.user_id FROM answers w JOIN assignment_parts p ON p.id = w.part_id JOIN assignments a ON a.id = p.assignment_id
		WHERE w.id = ? AND (w.mark, w.feedback) IS NOT (iif(?, ?, NULL), ?) AND `+marksShown, a.ID, a.Marked, a.Mark, a.Feedback)
}

// tellOfVerdict tells a solver when a later judgement reverses the one that they were given.
func (t *txn) tellOfVerdict(sub Submission, result model.Result) error {
	e, next := event{kind: model.VerdictEvent, subject: sub.ID}, result.Verdict
	takenBack := false
	if id := sub.Result.Challenge; id != 0 {
		if err := t.row(`SELECT taken_back_at NOT NULL FROM challenges WHERE id = ?`, id).Scan(&takenBack); err != nil {
			return err
		}
	}
	switch was := sub.ForSolver().Result.Verdict; {
	case was == "" || was == next:
		return nil
	case next == model.Accepted && takenBack:
		e.outcome = model.Reinstated
	case was == model.Accepted && result.Challenge != 0:
		e.outcome = model.WasToppled
	case next == model.Accepted:
		e.outcome = model.NowPasses
	case was == model.Accepted:
		e.outcome = model.Overturned
	case was == model.JudgeError:
		e.outcome = model.NowJudged
	default:
		return nil
	}
	return t.tell(e, `SELECT ?`, sub.UserID)
}

// golfRecord returns a public problem's best golf score, or 0 if it has none.
func (t *txn) golfRecord(problem string) (int, error) {
	return column[int](t.row(`SELECT ifnull((SELECT best_golf FROM problems WHERE slug = ? AND ranked), 0)`, problem))
}

// tellIfBeaten follows a change to a solver's solutions, and tells those who held the record if that has taken it.
func (t *txn) tellIfBeaten(record int, who solver) error {
	best, err := t.golfRecord(who.problem)
	if err != nil || best == 0 || best >= record {
		return err
	}
	id, err := column[int64](t.row(`
		SELECT id FROM solutions WHERE problem = ? AND user_id = ? AND golf = ? AND passing AND NOT withdrawn AND NOT copied
		ORDER BY id LIMIT 1`, who.problem, who.userID, best))
	if errors.Is(err, ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	return t.tell(event{kind: model.RecordEvent, subject: id, actorID: who.userID},
		`SELECT user_id FROM solves WHERE problem = ? AND counted AND own_golf = ?`, who.problem, record)
}
