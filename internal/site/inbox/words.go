package inbox

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/model"
)

const maxExcerpt = 160

func excerpt(text string) string {
	return plaintext.Shorten(strings.Join(strings.Fields(text), " "), maxExcerpt)
}

func summary(n model.Notification) string {
	who, title, count := actors(n), "“"+n.Title+"”", len(n.EventIDs)
	// either words one event, or several with their number.
	either := func(one, several string) string {
		if count == 1 {
			return fmt.Sprintf(one, title)
		}
		return fmt.Sprintf(several, count, title)
	}
	switch {
	case n.Kind == model.CommentEvent && n.SubmissionID != 0:
		return who + " commented on your solution to " + title + "."
	case n.Kind == model.CommentEvent:
		return who + " commented on your problem " + title + "."
	case n.Kind == model.ReplyEvent && n.SubmissionID != 0:
		return who + " replied about a solution to " + title + "."
	case n.Kind == model.ReplyEvent:
		return who + " replied in the discussion of " + title + "."
	case n.Kind == model.VoteEvent:
		return either("Someone voted for your solution to %s.", "%d people voted for your solution to %s.")
	case n.Kind == model.FollowerEvent:
		return who + " started following you."
	case n.Kind == model.RecordEvent:
		return fmt.Sprintf("%s took your golf record on %s, with a score of %d.", n.Actor, title, n.Golf)
	case n.Kind == model.AssignmentEvent:
		return "You have a new assignment, " + title + "."
	}
	switch n.Outcome {
	case model.WasApproved:
		return "Your proposal " + title + " was approved."
	case model.WasReturned:
		return "Your proposal " + title + " was returned for changes."
	case model.RevisionApproved:
		return "Your revision of " + title + " was approved, and is live."
	case model.ChangesAsked:
		return "A moderator asks for changes to " + title + ". The approved version stays live."
	case model.WasTakenDown:
		return "Your problem " + title + " was taken down."
	case model.WasRestored:
		return "Your problem " + title + " is live again."
	case model.WasMarked:
		return either("Your answer in %s was marked.", "%d of your answers in %s were marked.")
	case model.GotFeedback:
		return either("Your answer in %s has feedback.", "%d of your answers in %s have feedback.")
	case model.WasReleased:
		return "The marks for " + title + " are released."
	case model.WasOverridden:
		return "The staff changed your points in " + title + "."
	case model.WasRejudged:
		return "Your code was judged again, which changed your points in " + title + "."
	case model.GotComment:
		return either("Your code in %s has a comment.", "There are %d comments on your code in %s.")
	case model.NowPasses:
		return either("Your submission to %s was judged again, and now passes.", "%d of your submissions to %s were judged again, and now pass.")
	case model.WasToppled:
		return cmp.Or(n.Actor, "A player") + "'s challenge toppled " + either("your solution to %s.", "%d of your solutions to %s.")
	case model.Reinstated:
		return "A moderator took back a challenge, so " + either("your submission to %s now passes.", "%d of your submissions to %s now pass.")
	case model.WasTakenBack:
		return either("A moderator took back your challenge on %s.", "A moderator took back %d of your challenges on %s.")
	case model.Overturned:
		return either("Your solution to %s was judged again, and no longer passes.", "%d of your solutions to %s were judged again, and no longer pass.")
	}
	return either("Your submission to %s has been judged, and does not pass.", "%d of your submissions to %s have been judged, and do not pass.")
}

// actors gives "ann", "ann and bo", "ann, bo and cy" or "ann, bo and 4 others".
func actors(n model.Notification) string {
	last := len(n.Actors) - 1
	switch {
	case n.OtherActors > 0:
		return fmt.Sprintf("%s and %d others", strings.Join(n.Actors, ", "), n.OtherActors)
	case last > 0:
		return strings.Join(n.Actors[:last], ", ") + " and " + n.Actors[last]
	}
	return n.Actor
}
