package model

import (
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
)

// A Solution is a submission that has been accepted, as one viewer sees it.
// Its ID is the submission's.
type Solution struct {
	ID          int64
	UserID      int64
	User        string
	Problem     string
	Code        string
	SubmittedAt time.Time
	// Scores has steps only if they are ranked.
	Scores
	Votes int
	// Voted says that one of the votes is the viewer's.
	Voted bool
	// Copied says that it earns no golf, steps or vote points.
	Copied bool
	// Failing says that it was overturned or rejudged, and is not ranked.
	Failing   bool
	Withdrawn bool
	// Listed says that other solvers can read it.
	Listed bool
	// Authors counts those who list this solution, apart from names and layout.
	Authors int
}

// Shared returns what others may know of a solution: all of it if it is listed, and otherwise only whose it is.
func (s Solution) Shared() Solution {
	if s.Listed {
		return s
	}
	return Solution{ID: s.ID, UserID: s.UserID, User: s.User, Problem: s.Problem, SubmittedAt: s.SubmittedAt}
}

// A Withdrawal hides a user's solution, or restores it.
type Withdrawal struct {
	UserID, SolutionID int64
	Withdrawn          bool
	// All takes in the rest of their solutions to the problem.
	All bool
}

// A SolutionOrder is a way to sort solutions, best or newest first.
type SolutionOrder string

// The orders.
const (
	ByGolf  SolutionOrder = "golf"
	ByChars SolutionOrder = "chars"
	BySteps SolutionOrder = "steps"
	ByVotes SolutionOrder = "votes"
	ByDate  SolutionOrder = "date"
)

// ParseSolutionOrder reads an order's name. No name means by golf.
func ParseSolutionOrder(name string) (SolutionOrder, error) {
	switch order := SolutionOrder(strings.ToLower(strings.TrimSpace(name))); order {
	case "":
		return ByGolf, nil
	case ByGolf, ByChars, BySteps, ByVotes, ByDate:
		return order, nil
	}
	return "", fault.New(fault.Invalid, "Solutions can be sorted by golf, chars, steps, votes or date.")
}

// Thread is where comments go: a problem, or one solution of it.
type Thread struct {
	Problem string
	// SolutionID is 0 for the problem itself.
	SolutionID int64
}

// Comment is one remark in a Thread.
type Comment struct {
	ID int64
	Thread
	UserID int64
	Author string
	Body   string
	// Hidden says that a moderator hid it, or suspended its author.
	Hidden bool
	// Moderated and AuthorSuspended say which. Either is enough.
	Moderated, AuthorSuspended bool
	CreatedAt                  time.Time
}

// A CommentContext is where a comment stands.
type CommentContext struct {
	Comment Comment
	// Earlier counts the comments before it in its thread.
	Earlier int
	// Solution is what the thread is about, as it is Shared. Its ID is 0 for a problem's discussion.
	Solution Solution
}

// Metric returns the score that goes with an order: golf, unless it sorts by another.
func (order SolutionOrder) Metric() Metric {
	switch order {
	case ByChars:
		return Chars
	case BySteps:
		return Steps
	}
	return Golf
}
