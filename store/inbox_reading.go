package store

import (
	"cmp"
	"context"
	"slices"

	"github.com/fore-judge/fore/internal/model"
)

// An eventSource looks up what events e of one kind are about, for reader ?1.
type eventSource struct {
	// columns are read into fields.
	columns string
	fields  func(*model.Event) []any
	// joins keep only the events that still hold, and whose subject the reader may see.
	joins string
	// inForum says that the event is news of a problem's solutions or discussion.
	inForum bool
}

const joinEnrolment = ` CROSS JOIN class_members m ON m.class_id = a.class_id AND m.user_id = ?1 AND m.status = 'enrolled'`

func sourceOf(kind model.EventKind) eventSource {
	assignment := func(e *model.Event) []any { return []any{&e.ClassID, &e.AssignmentID, &e.Title} }
	switch kind {
	case model.CommentEvent, model.ReplyEvent:
		return eventSource{
			`u.name, c.problem, ifnull(c.solution_id, 0), c.id, substr(c.body, 1, 400)`,
			func(e *model.Event) []any { return []any{&e.Actor, &e.Problem, &e.SubmissionID, &e.CommentID, &e.Text} },
			`CROSS JOIN comments c ON c.id = e.subject AND NOT c.hidden AND (c.solution_id IS NULL
				OR EXISTS (SELECT 1 FROM solutions WHERE id = c.solution_id AND (listed OR user_id = ?1))
				OR EXISTS (SELECT 1 FROM comments WHERE solution_id = c.solution_id AND user_id = ?1))`, true}
	case model.VoteEvent:
		return eventSource{
			`o.problem, o.id`, func(e *model.Event) []any { return []any{&e.Problem, &e.SubmissionID} },
			`CROSS JOIN solution_votes v ON v.solution_id = e.subject AND v.user_id = e.actor_id CROSS JOIN solutions o ON o.id = e.subject`, true}
	case model.FollowerEvent:
		return eventSource{
			`u.name`, func(e *model.Event) []any { return []any{&e.Actor} },
			`CROSS JOIN follows f ON f.follower_id = e.actor_id AND f.followee_id = ?1`, false}
	case model.RecordEvent:
		return eventSource{
			`u.name, o.problem, o.golf`, func(e *model.Event) []any { return []any{&e.Actor, &e.Problem, &e.Golf} },
			`CROSS JOIN solutions o ON o.id = e.subject AND o.passing AND NOT o.withdrawn`, true}
	case model.ProposalEvent:
		return eventSource{
			`p.id, iif(p.title = '', p.slug, p.title), iif(e.outcome IN ('returned', 'changes_asked', 'taken_down'), substr(p.reason, 1, 400), '')`,
			func(e *model.Event) []any { return []any{&e.ProposalID, &e.Title, &e.Text} },
			`CROSS JOIN proposals p ON p.id = e.subject AND p.author_id = ?1`, false}
	case model.AssignmentEvent:
		return eventSource{`a.class_id, a.id, a.title`, assignment, `CROSS JOIN assignments a ON a.id = e.subject` + joinEnrolment, false}
	case model.MarkEvent:
		return eventSource{`a.class_id, a.id, a.title`, assignment,
			`CROSS JOIN answers w ON w.id = e.subject AND (w.mark NOT NULL OR w.feedback <> '')
			CROSS JOIN assignment_parts p ON p.id = w.part_id CROSS JOIN assignments a ON a.id = p.assignment_id AND ` + marksShown + joinEnrolment, false}
	case model.GradeEvent:
		return eventSource{`a.class_id, a.id, a.title`, assignment, `CROSS JOIN assignments a ON a.id = e.subject AND ` + marksShown + joinEnrolment, false}
	case model.LineCommentEvent:
		return eventSource{
			`a.class_id, a.id, a.title, p.id, s.id, substr(c.text, 1, 400)`,
			func(e *model.Event) []any { return append(assignment(e), &e.PartID, &e.SubmissionID, &e.Text) },
			`CROSS JOIN line_comments c ON c.id = e.subject` + commentedWork + ` AND ` + marksShown + joinEnrolment, false}
	case model.ChallengeEvent:
		return eventSource{
			`c.problem, substr(c.reason, 1, 400)`, func(e *model.Event) []any { return []any{&e.Problem, &e.Text} },
			`CROSS JOIN challenges c ON c.id = e.subject`, false}
	}
	return eventSource{
		`s.problem, s.id, iif(e.outcome = 'toppled', ifnull(w.name, ''), ''), iif(e.outcome = 'toppled', ifnull(substr(c.shown, 1, 400), ''), '')`,
		func(e *model.Event) []any { return []any{&e.Problem, &e.SubmissionID, &e.Actor, &e.Text} },
		`CROSS JOIN submissions s ON s.id = e.subject` + joinChallenger, false}
}

// Events returns a user's events, newest first. It leaves out what a suspended user did, what has
// been undone, and what the user may not see at present.
func (s *Store) Events(ctx context.Context, userID int64, filter model.EventFilter) ([]model.Event, error) {
	own := `e.user_id = ?1`
	if filter.UnreadOnly {
		own += ` AND e.read_at IS NULL`
	}
	return view(ctx, s, func(t *txn) (events []model.Event, err error) {
		kinds, err := list(t, column[model.EventKind], `
			SELECT DISTINCT kind FROM events e
			WHERE `+own+` AND (?2 OR kind NOT IN (SELECT kind FROM muted_events WHERE user_id = ?1))`, userID, filter.MutedToo)
		if err != nil {
			return nil, err
		}
		rights := problemRights{t, userID, map[problemRight]bool{}}
		for _, kind := range kinds {
			source := sourceOf(kind)
			err := t.each(func(row scanner) error {
				e := model.Event{Kind: kind}
				if err := row.Scan(append([]any{&e.ID, &e.Outcome, storedTime{&e.At}, storedTime{&e.ReadAt}}, source.fields(&e)...)...); err != nil {
					return err
				}
				allowed, err := rights.allow(problemRight{e.Problem, source.inForum})
				if allowed {
					events = append(events, e)
				}
				return err
			}, `SELECT e.id, e.outcome, e.created_at, e.read_at, `+source.columns+`
				FROM events e LEFT JOIN users u ON u.id = e.actor_id `+source.joins+`
				WHERE `+own+` AND e.kind = ?2 AND u.suspended IS NOT 1`, userID, kind)
			if err != nil {
				return nil, err
			}
		}
		slices.SortFunc(events, func(a, b model.Event) int { return cmp.Compare(b.ID, a.ID) })
		return events, nil
	})
}

// CommentsBefore counts the comments that precede one in its thread.
func (s *Store) CommentsBefore(ctx context.Context, thread Thread, id int64) (int, error) {
	return view(ctx, s, func(t *txn) (int, error) { return t.commentsBefore(thread, id) })
}

func (t *txn) commentsBefore(thread Thread, id int64) (int, error) {
	return column[int](t.row(`SELECT count(*) FROM comments WHERE solution_id IS nullif(?, 0) AND problem = ? AND id < ?`,
		thread.SolutionID, thread.Problem, id))
}
