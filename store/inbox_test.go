package store

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// wantNews checks a user's notifications, each given as kind, any outcome, and number of events.
func (c *contest) wantNews(userID int64, want string) {
	c.t.Helper()
	events, err := c.Events(c.t.Context(), userID, model.EventFilter{})
	c.ok(err)
	var got []string
	for _, n := range model.GroupEvents(events) {
		got = append(got, strings.Join(strings.Fields(fmt.Sprint(n.Kind, " ", n.Outcome, " ", len(n.EventIDs))), " "))
	}
	if strings.Join(got, ", ") != want {
		c.t.Errorf("user %d is told %q, want %q", userID, got, want)
	}
}

func (c *contest) say(userID, solutionID int64) int64 {
	c.t.Helper()
	comment, err := c.AddComment(c.t.Context(), userID, Thread{Problem: "dice", SolutionID: solutionID}, "Hello")
	c.ok(err)
	return comment.ID
}

func (c *contest) vote(userID, solutionID int64, on bool) {
	c.t.Helper()
	_, err := c.VoteSolution(c.t.Context(), userID, solutionID, on)
	c.ok(err)
}

// newSolvedContest has users who have each solved dice equally well. A user's solution has their ID.
func newSolvedContest(t *testing.T, users int) *contest {
	c := newContest(t, users)
	for id := range int64(users) {
		c.submit(id+1, "dice", confirmedReport(fmt.Sprint(id), 30, 100))
	}
	return c
}

func TestCommentsAreToldToTheOwnerAndToEarlierVoices(t *testing.T) {
	t.Parallel()
	c, ctx := newSolvedContest(t, 4), t.Context()
	c.say(2, 1)
	third := c.say(3, 1)
	c.say(1, 1)
	c.say(3, 0)
	c.wantNews(1, "comment 2")
	c.wantNews(2, "reply 2")
	c.wantNews(3, "reply 1")
	c.wantNews(4, "")

	c.ok(c.HideComment(ctx, third, true))
	c.wantNews(1, "comment 1")
	c.ok(c.HideComment(ctx, third, false))
	c.ok(c.SetSuspended(ctx, 2, true))
	c.wantNews(1, "comment 1")
	c.ok(c.DeleteComment(ctx, 3, third))
	c.wantNews(1, "")
	c.ok(c.SetSuspended(ctx, 2, false))
	c.wantNews(1, "comment 1")

	// Whoever no longer has a passing solution may not read the forum.
	c.judge(3, Rejudge, failedReport(model.WrongAnswer))
	c.wantNews(3, "verdict overturned 1")
	c.ok(c.SyncProblems(ctx, contestProblems[1:]))
	c.wantNews(1, "")
}

func TestAnEmbargoHoldsBackNewsUntilItEnds(t *testing.T) {
	t.Parallel()
	c, ctx := newSolvedContest(t, 3), t.Context()
	c.say(2, 1)
	c.vote(2, 1, true)
	classID, err := c.CreateClass(ctx, 3, "Go")
	c.ok(err)
	class, err := c.Class(ctx, 3, classID)
	c.ok(err)
	_, err = c.JoinClass(ctx, 1, class.JoinCode)
	c.ok(err)
	id, err := c.CreateAssignment(ctx, classroom.Assignment{
		ClassID: classID, Title: "Week 1", Terms: classroom.Terms{Due: c.clock.Add(time.Hour)}, Parts: []classroom.Part{{Problem: "dice"}},
	})
	c.ok(err)
	c.wantNews(1, "vote 1, comment 1")
	c.ok(c.PublishAssignment(ctx, id))
	c.wantNews(1, "assignment 1")
	c.clock = c.clock.Add(2 * time.Hour)
	c.wantNews(1, "assignment 1, vote 1, comment 1")
	c.ok(c.EndEnrolment(ctx, classID, 1, Removed))
	c.wantNews(1, "vote 1, comment 1")
}

func TestTogglingAVoteOrAFollowIsToldOnce(t *testing.T) {
	t.Parallel()
	c, ctx := newSolvedContest(t, 3), t.Context()
	toggle := func(on bool) {
		c.vote(2, 1, on)
		c.ok(c.SetFollowing(ctx, 2, 1, on))
	}
	toggle(true)
	c.ok(c.MarkEventsRead(ctx, 1, []int64{1, 2}))
	toggle(false)
	c.wantNews(1, "")
	toggle(true)
	c.wantNews(1, "follower 1, vote 1")
	if unread, err := c.Events(ctx, 1, model.EventFilter{UnreadOnly: true}); err != nil || len(unread) > 0 {
		t.Errorf("unread: %v, %v", unread, err)
	}
	c.vote(3, 1, true)
	c.wantNews(1, "vote 1, follower 1, vote 1")
	c.ok(c.DeleteUser(ctx, 2))
	c.wantNews(1, "vote 1")
}

func TestARecordIsLostOnlyToABetterScoreOfAnother(t *testing.T) {
	t.Parallel()
	c := newSolvedContest(t, 3)
	c.wantNews(1, "")
	c.submit(3, "dice", confirmedReport("short", 20, 100))
	c.submit(3, "dice", confirmedReport("shorter", 15, 100))
	c.wantNews(1, "record 1")
	c.wantNews(2, "record 1")
	c.wantNews(3, "")

	c.judge(1, Rejudge, confirmedReport("0", 12, 100))
	c.wantNews(3, "")
	taker := c.submit(2, "dice", interpretedReport("shortest", 10, 100, true))
	c.judge(taker.ID, Confirm, confirmedReport("shortest", 10, 100))
	c.wantNews(1, "record 2")
	c.judge(taker.ID, Rejudge, failedReport(model.WrongAnswer))
	c.wantNews(1, "record 1")
}

func TestRestoringASolutionTakesTheRecordBack(t *testing.T) {
	t.Parallel()
	c := newContest(t, 2)
	best := c.submit(1, "dice", confirmedReport("short", 20, 100))
	c.submit(2, "dice", confirmedReport("long", 30, 100))
	for range 2 {
		c.ok(c.WithdrawSolution(t.Context(), 1, best.ID, true))
		c.wantNews(2, "")
		c.ok(c.WithdrawSolution(t.Context(), 1, best.ID, false))
		c.wantNews(2, "record 1")
	}
	c.wantNews(1, "")
}

func TestWhatHappensWhileAKindIsMutedIsNeverTold(t *testing.T) {
	t.Parallel()
	c, ctx := newSolvedContest(t, 3), t.Context()
	mute := func(on bool) {
		c.ok(c.MuteEvents(ctx, 1, map[model.EventKind]bool{model.VoteEvent: on, model.FollowerEvent: on}))
	}
	admire := func(userID int64) {
		c.vote(userID, 1, true)
		c.ok(c.SetFollowing(ctx, userID, 1, true))
	}
	admire(2)
	mute(true)
	admire(3)
	c.say(3, 1)
	c.wantNews(1, "comment 1")
	mute(false)
	admire(3)
	c.wantNews(1, "comment 1, follower 1, vote 1")
}

func TestAVerdictIsToldWhenItChangesEitherWay(t *testing.T) {
	t.Parallel()
	c := newSolvedContest(t, 1)
	c.judge(1, Rejudge, confirmedReport("0", 30, 100))
	c.judge(1, Rejudge, failedReport(model.JudgeError))
	c.wantNews(1, "")
	c.judge(1, Rejudge, failedReport(model.WrongAnswer))
	c.judge(1, Rejudge, failedReport(model.TimeLimit))
	c.wantNews(1, "verdict overturned 1")
	c.judge(1, Rejudge, confirmedReport("0", 30, 100))
	c.wantNews(1, "verdict passes 1")
	stuck := c.submit(1, "doors", failedReport(model.JudgeError))
	c.judge(stuck.ID, Judge, failedReport(model.WrongAnswer))
	c.wantNews(1, "verdict judged 1, verdict passes 1")
}

func TestAFloodOfOneKindIsBoundedAndPushesOutNoOther(t *testing.T) {
	t.Parallel()
	c := newSolvedContest(t, 2)
	c.vote(2, 1, true)
	for range maxEvents + 5 {
		c.say(2, 1)
	}
	c.wantNews(1, fmt.Sprint("comment ", maxEvents, ", vote 1"))
}

// benchmarkInbox times the header's count for a user with no news, and for one whose inbox is full and unread.
func benchmarkInbox(b *testing.B, s *Store, users int) {
	ctx := b.Context()
	timeEach(b, "follow", func(n int) error { return s.SetFollowing(ctx, int64(2+n%(users-1)), 1, true) })
	own, err := s.OwnSolutions(ctx, 1, "problem-0")
	if err != nil || len(own) == 0 {
		b.Fatal(own, err)
	}
	for n := range int64(maxEvents) {
		_, commented := s.AddComment(ctx, n+2, Thread{Problem: "problem-0", SolutionID: own[0].ID}, "Hello")
		if err := errors.Join(commented, s.SetFollowing(ctx, n+2, 1, true)); err != nil {
			b.Fatal(err)
		}
	}
	timeEach(b, "comment-in-long-thread", func(n int) error {
		_, err := s.AddComment(ctx, int64(2+n%maxEvents), Thread{Problem: "problem-0", SolutionID: own[0].ID}, "Hello")
		return err
	})
	for name, userID := range map[string]int64{"full": 1, "empty": int64(users)} {
		timeEach(b, "unread-"+name, func(int) error {
			_, err := s.Events(ctx, userID, model.EventFilter{UnreadOnly: true})
			return err
		})
	}
}
