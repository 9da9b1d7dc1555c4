package apiv1

import (
	"time"

	"github.com/fore-judge/fore/internal/model"
)

// Problems lists the public problems in track order.
type Problems struct {
	Problems []ProblemSummary `json:"problems"`
}

// ProblemSummary is a problem's line in the list.
type ProblemSummary struct {
	Slug  string `json:"slug"`
	Title string `json:"title"`
	// Difficulty is the community's once it has one.
	Difficulty string   `json:"difficulty"`
	Tags       []string `json:"tags"`
	Track      string   `json:"track"`
	Author     string   `json:"author,omitempty"`
	Solvers    int      `json:"solvers"`
	// Solved says that the caller has solved it.
	Solved bool `json:"solved"`
	// Par is 0 if it has none.
	Par int `json:"par,omitempty"`
}

// Problem is all that a solver is shown.
type Problem struct {
	ProblemSummary
	Statement string   `json:"statement"`
	Hints     []string `json:"hints"`
	// Images gives the address of each image that the statement and hints show, by its path there.
	Images    map[string]string `json:"images,omitempty"`
	Signature string            `json:"signature"`
	Blank     bool              `json:"blank"`
	Provided  string            `json:"provided,omitempty"`
	Driver    string            `json:"driver,omitempty"`
	Forbid    []string          `json:"forbid"`
	Starter   string            `json:"starter"`
	Tests     []Example         `json:"tests"`
	// TestFiles are the visible Go test files of a problem that such files grade.
	TestFiles []TestFile `json:"test_files,omitempty"`
	// WritesTests says that a solution is tests of what Signature declares.
	WritesTests bool `json:"writes_tests,omitempty"`
}

// Example is a visible test.
type Example struct {
	Name string `json:"name,omitempty"`
	Call string `json:"call"`
	Want string `json:"want"`
	// Blocks show a test of printed text line by line.
	Blocks model.Blocks `json:"blocks,omitzero"`
}

// Code asks for something to be done with Go source.
type Code struct {
	Code *string `json:"code"`
}

// Run asks for code to be run on the visible tests, and on the calls in Args.
type Run struct {
	Code *string `json:"code"`
	Args string  `json:"args,omitempty"`
}

// Program asks for a package main to be run.
type Program struct {
	Code  *string `json:"code"`
	Stdin string  `json:"stdin,omitempty"`
}

// Scored answers a request for golf scores. Score is nil if there are diagnostics.
type Scored struct {
	Score       *GolfScore         `json:"score"`
	Diagnostics []model.Diagnostic `json:"diagnostics"`
}

// GolfScore holds the scores that need no run.
type GolfScore struct {
	Golf    int `json:"golf"`
	Tokens  int `json:"tokens"`
	Nesting int `json:"nesting"`
	Chars   int `json:"chars"`
}

// Formatted answers a request for gofmt. Code is nil if there are diagnostics.
type Formatted struct {
	Code        *string            `json:"code"`
	Diagnostics []model.Diagnostic `json:"diagnostics"`
}

// Submission is code that the caller submitted, with its current verdict.
type Submission struct {
	ID         int64     `json:"id"`
	Problem    string    `json:"problem"`
	Code       string    `json:"code"`
	ReceivedAt time.Time `json:"received_at"`
	// Result is nil until it is judged.
	Result     *model.Result `json:"result"`
	Confirming bool          `json:"confirming"`
	Overturned bool          `json:"overturned"`
	Withdrawn  bool          `json:"withdrawn"`
	Copied     bool          `json:"copied"`
}

// Submissions is a page of the caller's history, newest first.
type Submissions struct {
	Submissions []Submission `json:"submissions"`
	Paging
}
