package apiv1

import (
	"time"

	"github.com/fore-judge/fore/internal/model"
)

// Hole is one line of a scorecard. Golf is left out unless the user has a score that counts.
type Hole struct {
	Problem string       `json:"problem"`
	Solved  bool         `json:"solved"`
	Par     int          `json:"par,omitempty"`
	Golf    int          `json:"golf,omitempty"`
	ToPar   *model.ToPar `json:"to_par,omitempty"`
}

// Round adds up the holes that have both a par and a score.
type Round struct {
	Holes int `json:"holes"`
	Par   int `json:"par"`
	Golf  int `json:"golf"`
	ToPar int `json:"to_par"`
}

// Weeks is a page of the featured holes, newest first.
type Weeks struct {
	Weeks []ListedWeek `json:"weeks"`
	Paging
}

// Week is the hole of one week, which is named by the date of its Monday.
type Week struct {
	Week     string    `json:"week"`
	StartsAt time.Time `json:"starts_at"`
	EndsAt   time.Time `json:"ends_at"`
	Running  bool      `json:"running"`
	Problem  string    `json:"problem"`
	Title    string    `json:"title"`
	Par      int       `json:"par,omitempty"`
	Players  int       `json:"players"`
}

// ListedWeek is a Week with the first on its board, or nil.
type ListedWeek struct {
	Week
	Leader *WeekEntry `json:"leader"`
}

// WeekBoard is a Week with one page of its board.
type WeekBoard struct {
	Week
	Entries []WeekEntry `json:"entries"`
	// You is the caller's row, on this page or not. It is nil if they have none.
	You *WeekEntry `json:"you"`
	Paging
}

// WeekEntry is a player's best solution of a week.
type WeekEntry struct {
	Rank        int          `json:"rank"`
	User        string       `json:"user"`
	Golf        int          `json:"golf"`
	ToPar       *model.ToPar `json:"to_par,omitempty"`
	SubmittedAt time.Time    `json:"submitted_at"`
}
