package templates

import (
	"fmt"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/inbox"
	"github.com/fore-judge/fore/web/templates/classpage"
	"github.com/fore-judge/fore/web/templates/ui"
)

// CommentsPerPage is the length of a thread's page.
const CommentsPerPage = 50

// NotificationURL is the address of what a notification is about.
func NotificationURL(item inbox.Item) string {
	switch item.Kind {
	case model.CommentEvent, model.ReplyEvent:
		thread := ThreadURL(model.Thread{Problem: item.Problem, SolutionID: item.SubmissionID})
		return fmt.Sprintf("%s?page=%d#comment-%d", thread, item.EarlierComments/CommentsPerPage+1, item.CommentID)
	case model.VoteEvent:
		return SolutionURL(item.SubmissionID)
	case model.FollowerEvent:
		return ui.ProfileURL(item.Actor)
	case model.RecordEvent:
		return ProblemURL(item.Problem)
	case model.ChallengeEvent:
		return challengesURL(item.Problem)
	case model.ProposalEvent:
		return ProposalURL(item.ProposalID)
	case model.AssignmentEvent, model.MarkEvent, model.GradeEvent:
		return fmt.Sprintf("%s/assignments/%d", classpage.ClassURL(item.ClassID), item.AssignmentID)
	case model.LineCommentEvent:
		return fmt.Sprintf("%s/assignments/%d/parts/%d/submissions/%d", classpage.ClassURL(item.ClassID), item.AssignmentID, item.PartID, item.SubmissionID)
	}
	return submissionPageURL(item.Problem, item.SubmissionID)
}

// An eventLook is how a kind of event is shown.
type eventLook struct{ label, icon string }

func lookOf(kind model.EventKind) eventLook {
	return map[model.EventKind]eventLook{
		model.CommentEvent:     {"Comments on my work", "comment"},
		model.ReplyEvent:       {"Replies to my comments", "comment"},
		model.VoteEvent:        {"Votes for my solutions", "up"},
		model.FollowerEvent:    {"New followers", "person"},
		model.RecordEvent:      {"Golf records that I lose", "flag"},
		model.ProposalEvent:    {"Decisions on my proposals", "info"},
		model.AssignmentEvent:  {"New assignments", "clock"},
		model.MarkEvent:        {"Marks and feedback", "check"},
		model.GradeEvent:       {"Released marks and changed points", "check"},
		model.LineCommentEvent: {"Staff's comments on my code", "comment"},
		model.VerdictEvent:     {"Verdicts that change", "alert"},
		model.ChallengeEvent:   {"Decisions on my challenges", "flag"},
	}[kind]
}
