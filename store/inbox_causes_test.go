package store

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// contents returns every row of every table, as text.
func (c *contest) contents() (rows []string) {
	c.t.Helper()
	c.ok(c.read(c.t.Context(), func(t *txn) error {
		queries, err := list(t, column[string], `
			SELECT 'SELECT ' || group_concat('quote("' || c.name || '")', ' || '','' || ') || ' FROM "' || s.name || '"'
			FROM sqlite_schema s, pragma_table_info(s.name) c WHERE s.type = 'table' GROUP BY s.name`)
		for i := 0; err == nil && i < len(queries); i++ {
			var found []string
			found, err = list(t, column[string], queries[i])
			rows = append(rows, found...)
		}
		return err
	}))
	return rows
}

func TestAnEventIsStoredWithItsCauseOrNeitherIs(t *testing.T) {
	t.Parallel()
	c, ctx := newSolvedContest(t, 2), t.Context()
	c.say(1, 0)
	proposal, err := c.SaveProposal(ctx, Proposal{AuthorID: 1, Slug: "new", Status: ProposalPending})
	c.ok(err)
	shorter, err := c.AddSubmission(ctx, 2, "dice", "short")
	c.ok(err)
	assignmentID, answer := c.answeredDraft(2, 1)

	c.ok(errOf(c.writer.ExecContext(ctx, `
		INSERT INTO challenges (problem, challenger_id, added_at, input, digest, shown, stdin) VALUES ('dice', 1, 0, '', '', '', 0)`)))

	causes := map[model.EventKind]func() error{
		model.CommentEvent:  func() error { return errOf(c.AddComment(ctx, 2, Thread{Problem: "dice", SolutionID: 1}, "Hello")) },
		model.ReplyEvent:    func() error { return errOf(c.AddComment(ctx, 2, Thread{Problem: "dice"}, "Hello")) },
		model.VoteEvent:     func() error { return errOf(c.VoteSolution(ctx, 2, 1, true)) },
		model.FollowerEvent: func() error { return c.SetFollowing(ctx, 2, 1, true) },
		model.RecordEvent:   func() error { return errOf(c.Record(ctx, shorter.ID, Judge, confirmedReport("short", 9, 100))) },
		model.ProposalEvent: func() error {
			return errOf(c.DecideProposal(ctx, proposal.ID, proposal.Revision, ProposalApproved, ""))
		},
		model.AssignmentEvent: func() error { return c.PublishAssignment(ctx, assignmentID) },
		model.MarkEvent:       func() error { return c.MarkAnswer(ctx, Answer{ID: answer, Feedback: "Good"}) },
		model.GradeEvent: func() error {
			return c.ReviseOverride(ctx, assignmentID, 1, 1, func(classroom.Grade) (*classroom.Override, error) { return &classroom.Override{Reason: "Ill"}, nil })
		},
		model.LineCommentEvent: func() error {
			return c.AddLineComment(ctx, classroom.LineComment{PartID: 1, SubmissionID: 1, Line: 1, Text: "Why?"})
		},
		model.ChallengeEvent: func() error { return c.TakeBackChallenge(ctx, 1, 2, "Unfair") },
		model.VerdictEvent:   func() error { return errOf(c.Record(ctx, 1, Rejudge, failedReport(model.WrongAnswer))) },
	}
	for _, kind := range model.EventKinds() {
		// FAIL leaves the event written, so only a rollback takes it away.
		_, err := c.writer.ExecContext(ctx, `CREATE TRIGGER fail AFTER INSERT ON events BEGIN SELECT RAISE(FAIL, 'on purpose'); END`)
		c.ok(err)
		before := c.contents()
		if err := causes[kind](); err == nil || !strings.Contains(err.Error(), "on purpose") {
			t.Errorf("%s: the error is %v", kind, err)
		}
		if !slices.Equal(before, c.contents()) {
			t.Errorf("%s: a transaction that failed left something behind", kind)
		}
		_, err = c.writer.ExecContext(ctx, `DROP TRIGGER fail`)
		c.ok(err)
		c.ok(causes[kind]())
		if events, err := c.Events(ctx, 1, model.EventFilter{}); err != nil || len(events) == 0 || events[0].Kind != kind {
			t.Errorf("%s: the events are %+v, %v", kind, events, err)
		}
	}
}

func errOf[T any](_ T, err error) error { return err }

// answeredDraft makes a class with an assignment that is not published, and a student's answer to it.
func (c *contest) answeredDraft(teacherID, studentID int64) (assignmentID, answerID int64) {
	ctx := c.t.Context()
	classID, err := c.CreateClass(ctx, teacherID, "Go")
	c.ok(err)
	class, err := c.Class(ctx, teacherID, classID)
	c.ok(err)
	c.ok(errOf(c.JoinClass(ctx, studentID, class.JoinCode)))
	assignmentID, err = c.CreateAssignment(ctx, classroom.Assignment{
		ClassID: classID, Title: "Week 1", Terms: classroom.Terms{Due: c.clock.Add(time.Hour)}, Parts: []classroom.Part{{Question: "Why?"}},
	})
	c.ok(err)
	// The first part and the first answer of a database have ID 1.
	c.ok(c.SaveAnswer(ctx, 1, studentID, "Because."))
	return assignmentID, 1
}
