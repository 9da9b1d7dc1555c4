package model

import (
	"slices"
	"time"
)

// maxActors is how many names a notification gives.
const maxActors = 3

// A Notification is one or more events about the same thing. Its Event is the latest.
type Notification struct {
	Event
	// EventIDs are all of them, newest first.
	EventIDs []int64
	// Actors are the latest few who caused them, and OtherActors counts the rest.
	Actors      []string
	OtherActors int
}

// Unread reports whether the user has yet to see it.
func (n Notification) Unread() bool { return n.ReadAt.IsZero() }

// A topic is equal for the events that make one notification. Those that were read together stay
// together, so that news of an old thing starts afresh.
type topic struct {
	kind    EventKind
	outcome EventOutcome
	problem string
	readAt  time.Time

	solution, proposal, assignment int64
}

func (e Event) topic() topic {
	t := topic{kind: e.Kind, outcome: e.Outcome, problem: e.Problem, readAt: e.ReadAt, proposal: e.ProposalID, assignment: e.AssignmentID}
	if e.Kind == CommentEvent || e.Kind == ReplyEvent || e.Kind == VoteEvent || e.Kind == LineCommentEvent {
		t.solution = e.SubmissionID
	}
	return t
}

// GroupEvents turns events into notifications. Both are newest first.
func GroupEvents(events []Event) (notifications []Notification) {
	place := map[topic]int{}
	for _, e := range events {
		at, ok := place[e.topic()]
		if !ok {
			at, place[e.topic()] = len(notifications), len(notifications)
			notifications = append(notifications, Notification{Event: e})
		}
		n := &notifications[at]
		n.EventIDs = append(n.EventIDs, e.ID)
		if e.Actor != "" && !slices.Contains(n.Actors, e.Actor) {
			n.Actors = append(n.Actors, e.Actor)
		}
	}
	for i := range notifications {
		if n := &notifications[i]; len(n.Actors) > maxActors {
			n.Actors, n.OtherActors = n.Actors[:maxActors-1], len(n.Actors)-(maxActors-1)
		}
	}
	return notifications
}
