package model

import (
	"slices"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
)

// EventKind is a sort of thing that an inbox tells of. Each can be muted.
type EventKind string

// The kinds of event.
const (
	CommentEvent     EventKind = "comment"
	ReplyEvent       EventKind = "reply"
	VoteEvent        EventKind = "vote"
	FollowerEvent    EventKind = "follower"
	RecordEvent      EventKind = "record"
	ProposalEvent    EventKind = "proposal"
	AssignmentEvent  EventKind = "assignment"
	MarkEvent        EventKind = "mark"
	VerdictEvent     EventKind = "verdict"
	GradeEvent       EventKind = "grade"
	LineCommentEvent EventKind = "line_comment"
	ChallengeEvent   EventKind = "challenge"
)

// EventKinds lists every kind.
func EventKinds() []EventKind {
	return []EventKind{
		CommentEvent, ReplyEvent, VoteEvent, FollowerEvent, RecordEvent, ProposalEvent,
		AssignmentEvent, MarkEvent, GradeEvent, LineCommentEvent, VerdictEvent, ChallengeEvent,
	}
}

// ParseEventKind reads a kind's name. It fails with Invalid.
func ParseEventKind(name string) (EventKind, error) {
	if slices.Contains(EventKinds(), EventKind(name)) {
		return EventKind(name), nil
	}
	var names []string
	for _, kind := range EventKinds() {
		names = append(names, string(kind))
	}
	return "", fault.Newf(fault.Invalid, "There is no kind of notification called %.40q. The kinds are: %s.", name, strings.Join(names, ", "))
}

// EventOutcome says which way a proposal, a verdict or a mark went.
type EventOutcome string

// The outcomes, by the kind that has them.
const (
	WasApproved  EventOutcome = "approved"
	WasReturned  EventOutcome = "returned"
	WasTakenDown EventOutcome = "taken_down"
	WasRestored  EventOutcome = "restored"
	// RevisionApproved replaces a problem that was live. ChangesAsked leaves one live as it is.
	RevisionApproved EventOutcome = "revised"
	ChangesAsked     EventOutcome = "changes_asked"

	NowPasses  EventOutcome = "passes"
	Overturned EventOutcome = "overturned"
	// NowJudged is a verdict other than acceptance, in place of the judge's own error.
	NowJudged EventOutcome = "judged"
	// WasToppled and Reinstated are verdicts that a challenge's case has changed, by coming or by being taken back.
	WasToppled EventOutcome = "toppled"
	Reinstated EventOutcome = "reinstated"

	WasTakenBack EventOutcome = "taken_back"

	WasMarked   EventOutcome = "marked"
	GotFeedback EventOutcome = "feedback"

	WasReleased EventOutcome = "released"
	// WasOverridden is an override that was set, changed or removed.
	WasOverridden EventOutcome = "overridden"
	// WasRejudged is a change of partial credit.
	WasRejudged EventOutcome = "rejudged"

	GotComment EventOutcome = "commented"
)

// DecisionBetween names what a moderator did, from the proposal before and after it.
func DecisionBetween(before, after Proposal) EventOutcome {
	switch wasLive, live := before.Published.Live, after.Published.Live; {
	case wasLive && !live:
		return WasTakenDown
	case !live:
		return WasReturned
	case wasLive && after.Status == ProposalApproved:
		return RevisionApproved
	case wasLive:
		return ChangesAsked
	case before.WasPublished():
		return WasRestored
	}
	return WasApproved
}

// An EventFilter chooses among a user's events. The zero value takes those that their inbox lists.
type EventFilter struct{ UnreadOnly, MutedToo bool }

// An Event is one thing that happened, as the user whom it concerns may see it. Its kind says which
// fields are set.
type Event struct {
	ID      int64
	Kind    EventKind
	Outcome EventOutcome
	At      time.Time
	// ReadAt is zero while it is unread.
	ReadAt time.Time
	// Actor is empty for a vote, which is anonymous.
	Actor   string
	Problem string
	// Title is a proposal's or an assignment's, and Text is the start of a comment, a moderator's reason or a challenge's input.
	Title, Text string
	// Golf is the new record.
	Golf int

	SubmissionID, CommentID, ProposalID, ClassID, AssignmentID, PartID int64
}
