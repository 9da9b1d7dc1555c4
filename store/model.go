package store

import (
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// The released names of the types that the store reads and writes. Other code uses the model's.
type (
	User             = model.User
	Disagreement     = model.StoredDisagreement
	Token            = model.Token
	FollowCounts     = model.FollowCounts
	Submission       = model.Submission
	Task             = model.Task
	Judgement        = model.Judgement
	Outcome          = model.Outcome
	Notice           = model.Notice
	Solution         = model.Solution
	SolutionOrder    = model.SolutionOrder
	Thread           = model.Thread
	Comment          = model.Comment
	Scores           = model.Scores
	Solve            = model.Solve
	Progress         = model.Progress
	ProblemInfo      = model.ProblemInfo
	ProblemStats     = model.ProblemStats
	Metric           = model.Metric
	ScoreCount       = model.ScoreCount
	Board            = model.Board
	Place            = model.Place
	Standing         = model.Standing
	LeaderboardEntry = model.LeaderboardEntry
	Leaderboard      = model.Leaderboard
	ProposalStatus   = model.ProposalStatus
	Finding          = model.Finding
	Proposal         = model.Proposal
	Rating           = model.Rating
	RatingSummary    = model.RatingSummary
	RatingChange     = model.RatingChange
	Answer           = classroom.AnswerVersion
	Enrolment        = classroom.Enrolment
	ClassProblem     = classroom.PrivateProblem
	ClassData        = classroom.Export
	TaughtClass      = classroom.TaughtClass
	ClassMembership  = classroom.ClassMembership
	OwnExtension     = classroom.OwnExtension
	OwnAnswer        = classroom.OwnAnswer
)

// The model's constants, for programs that cannot import it.
const (
	Judge             = model.Judge
	Confirm           = model.Confirm
	Rejudge           = model.Rejudge
	ByGolf            = model.ByGolf
	ByChars           = model.ByChars
	BySteps           = model.BySteps
	ByVotes           = model.ByVotes
	ByDate            = model.ByDate
	Unsolved          = model.Unsolved
	Solved            = model.Solved
	Unlocked          = model.Unlocked
	Golf              = model.Golf
	Chars             = model.Chars
	Steps             = model.Steps
	OverallBoard      = model.OverallBoard
	SolvedBoard       = model.SolvedBoard
	GolfBoard         = model.GolfBoard
	GolfPoints        = model.GolfPoints
	GolfBonus         = model.GolfBonus
	StepsBonus        = model.StepsBonus
	VoteBonus         = model.VoteBonus
	VotesForFullBonus = model.VotesForFullBonus
	ProposalDraft     = model.ProposalDraft
	ProposalPending   = model.ProposalPending
	ProposalReturned  = model.ProposalReturned
	ProposalApproved  = model.ProposalApproved
	DifficultyQuorum  = model.DifficultyQuorum
	Enrolled          = classroom.Enrolled
	Left              = classroom.Left
	Removed           = classroom.Removed
)

// Weight returns what solving a problem is worth on the overall board, before bonuses.
func Weight(difficulty string) int { return model.Weight(difficulty) }
