package apiv1

import "time"

// Leaderboard is one page of a board.
type Leaderboard struct {
	Board   string  `json:"board"`
	Entries []Entry `json:"entries"`
	Total   int     `json:"total"`
	// You is the caller's row, on this page or not. It is nil if they have no points.
	You *Entry `json:"you"`
	Paging
}

// Entry is one user's row. Its Place is on the board that was asked for.
type Entry struct {
	Place
	User    string `json:"user"`
	Solved  int    `json:"solved"`
	Golf    int    `json:"golf"`
	Overall int    `json:"overall"`
}

// Place is a position on a board. Rank is 0 for a user without points there.
type Place struct {
	Rank  int `json:"rank"`
	Score int `json:"score"`
}

// Standing is a user's place on each board.
type Standing struct {
	Overall Place `json:"overall"`
	Solved  Place `json:"solved"`
	Golf    Place `json:"golf"`
}

// Profile is what anyone may know about a user.
type Profile struct {
	Name      string    `json:"name"`
	Moderator bool      `json:"moderator"`
	Suspended bool      `json:"suspended"`
	CreatedAt time.Time `json:"created_at"`
	Standing  Standing  `json:"standing"`
	Followers int       `json:"followers"`
	Following []string  `json:"following"`
	// Followed says that the caller follows this user.
	Followed bool            `json:"followed"`
	Tracks   []TrackProgress `json:"tracks"`
	Total    Round           `json:"total"`
	Solved   []string        `json:"solved"`
	Authored []string        `json:"authored"`
	// Challenged are the problems to which the user's challenges have added cases.
	Challenged []string `json:"challenged"`
}

// TrackProgress is how far a user has come in a track.
type TrackProgress struct {
	Slug     string `json:"slug"`
	Title    string `json:"title"`
	Solved   int    `json:"solved"`
	Problems int    `json:"problems"`
	// Holes are the track's scorecard.
	Holes []Hole `json:"holes"`
	Total Round  `json:"total"`
}

// Solutions is a page of solutions.
type Solutions struct {
	Solutions []Solution `json:"solutions"`
	Paging
}

// Solution is accepted code. Its ID is its submission's.
type Solution struct {
	ID          int64     `json:"id"`
	Problem     string    `json:"problem"`
	User        string    `json:"user"`
	Code        string    `json:"code"`
	SubmittedAt time.Time `json:"submitted_at"`
	Golf        int       `json:"golf"`
	Chars       int       `json:"chars"`
	// Steps is nil unless the count is ranked.
	Steps *int64 `json:"steps"`
	Votes int    `json:"votes"`
	Voted bool   `json:"voted"`
	// Authors counts those who wrote it, apart from names and layout.
	Authors   int  `json:"authors"`
	Comments  int  `json:"comments"`
	Copied    bool `json:"copied"`
	Withdrawn bool `json:"withdrawn"`
	Failing   bool `json:"failing"`
	// Successors would be shown in its place if it were withdrawn. Only its author is told.
	Successors []int64 `json:"successors,omitempty"`
}

// Comments is a page of comments.
type Comments struct {
	Comments []Comment `json:"comments"`
	Paging
}

// Comment is a remark on a problem or a solution.
type Comment struct {
	ID       int64  `json:"id"`
	Problem  string `json:"problem"`
	Solution int64  `json:"solution,omitempty"`
	User     string `json:"user"`
	Body     string `json:"body"`
	Hidden   bool   `json:"hidden"`
	// AuthorSuspended says that it is hidden whatever a moderator does with it.
	AuthorSuspended bool      `json:"author_suspended,omitempty"`
	CreatedAt       time.Time `json:"created_at"`
}

// NewComment adds a comment.
type NewComment struct {
	Body *string `json:"body"`
}

// Ratings sums up the votes on a problem.
type Ratings struct {
	MeanQuality  float64 `json:"mean_quality"`
	QualityVotes int     `json:"quality_votes"`
	// Difficulty is the one that counts.
	Difficulty      string         `json:"difficulty"`
	DifficultyVotes map[string]int `json:"difficulty_votes"`
	Yours           Rating         `json:"yours"`
}

// Rating is one solver's votes on a problem. Zero fields are votes not cast.
type Rating struct {
	Problem    string `json:"problem"`
	Quality    int    `json:"quality"`
	Difficulty string `json:"difficulty"`
}

// RatingChange sets the votes that it names.
type RatingChange struct {
	Quality    *int    `json:"quality,omitempty"`
	Difficulty *string `json:"difficulty,omitempty"`
}

// Followers is a page of the names of those who follow a user.
type Followers struct {
	Followers []string `json:"followers"`
	Paging
}
