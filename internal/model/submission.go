package model

import (
	"slices"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/base/plaintext"
)

// A Submission is code that a user sent to be judged, with its current judgement.
type Submission struct {
	ID         int64
	UserID     int64
	Problem    string
	Code       string
	ReceivedAt time.Time
	// Result has the zero Verdict until the submission is judged.
	Result Result
	// Version is that of the problem when Result was reached.
	Version string
	// Unconfirmed is the interpreter's quick rejection, until the compiler has judged the submission.
	// It is for the solver's eyes alone, through ForSolver.
	Unconfirmed *Report
	// Confirming says that Result still awaits the compiler's word.
	Confirming bool
	// Overturned says that it was accepted once and now fails.
	Overturned bool
	Withdrawn  bool
	// Copied says that it matches a solution that its submitter could already
	// read, and so earns no golf, steps or vote points.
	Copied bool
}

// Judged reports whether the submission has a verdict.
func (s Submission) Judged() bool { return s.Result.Verdict != "" }

// ForSolver returns the submission as its author sees it, with a quick rejection in place of no verdict.
func (s Submission) ForSolver() Submission {
	if s.Unconfirmed != nil && !s.Judged() {
		s.Result, s.Version, s.Confirming = s.Unconfirmed.Result, s.Unconfirmed.Version, true
	}
	return s
}

// A Task is the reason for a judgement.
type Task string

// The tasks.
const (
	Judge   Task = "judge"
	Confirm Task = "confirm"
	Rejudge Task = "rejudge"
)

// A Judgement is one verdict in a submission's record.
type Judgement struct {
	ID       int64
	Task     Task
	Result   Result
	Version  string
	JudgedAt time.Time
	Current  bool
}

// An Outcome is a judged submission with what it did for its submitter. The
// fields after Submission are set only for an acceptance.
type Outcome struct {
	Submission
	// FirstSolve says that the user had not solved the problem before.
	FirstSolve bool
	// Best holds the problem's best scores, this submission included.
	Best Scores
	// Before and After are the user's places on the leaderboards.
	Before, After Standing
}

// A Notice tells a user that an accepted submission no longer passes, and why.
type Notice struct {
	SubmissionID int64
	Problem      string
	Message      string
	CreatedAt    time.Time
}

// OverturnedMessage is the text of the Notice about an acceptance that a task has replaced with result.
func OverturnedMessage(task Task, result Result) string {
	cause := "The compiler overturned the interpreter's acceptance of your solution."
	if result.Challenge != 0 {
		if cause = "Your solution has been toppled by a challenge."; result.Verdict == WrongAnswer {
			result.Message = "" // It says the same.
		}
	} else if task == Rejudge {
		cause = "The problem's tests changed, and your solution no longer passes."
	}
	return explainLoss(cause, result)
}

// FailedLaterMessage is OverturnedMessage for code that had only passed so far.
func FailedLaterMessage(result Result) string {
	return explainLoss("Your solution had passed so far, but failed the checks that were left.", result)
}

// maxNoticeValue bounds each value in a Notice. The submission's page has more of it.
const maxNoticeValue = 200

func explainLoss(cause string, result Result) string {
	text := strings.TrimSpace(cause + " " + result.Verdict.Title() + ". " + result.Message)
	i := slices.IndexFunc(result.Tests, func(t Test) bool { return !t.Passed && !t.NotRun })
	if i < 0 {
		return text
	}
	test := result.Tests[i]
	text = strings.TrimSuffix(text, ".") + ". It fails on " + plaintext.Shorten(test.Call, maxNoticeValue)
	if test.Got != "" && test.Got != test.Want && test.Chart == nil {
		return text + ": got " + plaintext.Shorten(test.Got, maxNoticeValue) + ", want " + plaintext.Shorten(test.Want, maxNoticeValue) + "."
	}
	if test.Got != "" && !strings.Contains(text, test.Message) {
		return text + ". " + plaintext.Shorten(test.Message, maxNoticeValue)
	}
	return text + "."
}
