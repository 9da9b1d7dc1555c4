package model

import (
	"strings"

	"github.com/fore-judge/fore/internal/base/fault"
)

// A Board is one way of ranking users.
type Board string

// The boards. points.go has their formulas.
const (
	OverallBoard Board = "overall"
	SolvedBoard  Board = "solved"
	GolfBoard    Board = "golf"
)

// ParseBoard reads a board's name. No name means the overall board.
func ParseBoard(name string) (Board, error) {
	switch board := Board(strings.ToLower(strings.TrimSpace(name))); board {
	case "":
		return OverallBoard, nil
	case OverallBoard, SolvedBoard, GolfBoard:
		return board, nil
	}
	return "", fault.New(fault.Invalid, "The board must be overall, solved or golf.")
}

// A Place is a position on a board. Rank is 0 for a user who has no points there.
type Place struct{ Rank, Score int }

// A Standing is a user's place on each board.
type Standing struct{ Overall, Solved, Golf Place }

// A LeaderboardEntry is one user's row.
type LeaderboardEntry struct {
	// Place is on the board that was asked for. Ties share a rank.
	Place
	UserID int64
	User   string
	// The user's totals on every board.
	Solved, Golf, Overall int
}

// A Leaderboard is one page of a board.
type Leaderboard struct {
	Entries []LeaderboardEntry
	// Total is the number of users on the whole board.
	Total int
	// Own is the viewer's row, on this page or not. It is nil if they have no points.
	Own *LeaderboardEntry
}
