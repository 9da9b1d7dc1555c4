// Package limits lists the site's rate limits, with their defaults. The flags of judge serve and
// the limiters of the pages and the API are both made from this list.
package limits

import (
	"time"

	"github.com/fore-judge/fore/internal/base/ratelimit"
)

// A Name names a limit. Its flag is --limit-NAME.
type Name string

// The limits. Rules says what each counts.
const (
	Runs         Name = "runs"
	Searches     Name = "searches"
	LiveTests    Name = "live-tests"
	Edits        Name = "edits"
	Questions    Name = "questions"
	Posts        Name = "posts"
	Challenges   Name = "challenges"
	Uploads      Name = "uploads"
	Changes      Name = "changes"
	Drafts       Name = "drafts"
	SignUps      Name = "signups"
	Logins       Name = "logins"
	FailedLogins Name = "failed-logins"
	Guesses      Name = "guesses"
	MailRequests Name = "mail-requests"
	Mails        Name = "mails"
)

// DefaultGuestsPerAddress suits a room of 300, few of whom come near their own allowance.
const DefaultGuestsPerAddress = 30

// A Rule describes one limit.
type Rule struct {
	Name Name
	// Actions completes "Too many ...", and Usage describes the flag.
	Actions, Usage string
	// Default is the rate, unless PerRun gives it as a multiple of --rate-limit.
	Default ratelimit.Rate
	PerRun  int
}

// Rules lists every limit. A class shares one address, so those by address are loose, except on wrong passwords.
func Rules() []Rule {
	every := func(period time.Duration, n int) ratelimit.Rate { return ratelimit.Rate{N: n, Period: period} }
	return []Rule{
		{Name: Runs, Actions: "runs", Usage: "runs and submissions per client", PerRun: 1},
		{Name: Searches, Actions: "searches", Usage: "searches for a smaller failing case per client", PerRun: 1},
		{Name: LiveTests, Actions: "live tests", Usage: "tests as you type per client", PerRun: 3},
		{Name: Edits, Actions: "requests", Usage: "scoring, formatting, advice and explorers per client", PerRun: 6},
		{Name: Questions, Actions: "questions from the editor", Usage: "completion, hover and signatures per client", PerRun: 30},
		{Name: Posts, Actions: "posts", Usage: "comments, proposals and exports per client", Default: every(time.Minute, 20)},
		{Name: Challenges, Actions: "challenges", Usage: "challenges, won or lost, per client", Default: every(time.Hour, 30)},
		{Name: Uploads, Actions: "uploads", Usage: "uploads per client", Default: every(time.Minute, 20)},
		{Name: Changes, Actions: "changes", Usage: "votes, follows and settings per client", Default: every(time.Minute, 120)},
		{Name: Drafts, Actions: "drafts", Usage: "saves of drafts per client", Default: every(time.Minute, 240)},
		{Name: SignUps, Actions: "sign-ups", Usage: "new accounts per address", Default: every(time.Hour, 600)},
		{Name: Logins, Actions: "logins", Usage: "logins, right or wrong, per address", Default: every(time.Minute, 600)},
		{Name: FailedLogins, Actions: "failed logins", Usage: "wrong passwords per address", Default: every(time.Minute, 60)},
		{Name: Guesses, Actions: "wrong passwords", Usage: "wrong passwords per address and name", Default: every(5*time.Minute, 10)},
		{Name: MailRequests, Actions: "requests for mail", Usage: "requests for a mailed link per address", Default: every(time.Hour, 600)},
		{Name: Mails, Actions: "links were asked for", Usage: "mailed links per mailbox, and per account", Default: every(time.Hour, 5)},
	}
}

// Settings are an operator's choices. The zero value leaves every limit at its default.
type Settings struct {
	Rates map[Name]ratelimit.Rate
	// GuestsPerAddress is how many clients' allowance the guests at one address get together.
	GuestsPerAddress int
}

// Rate returns a rule's rate on a site that allows so many runs a minute.
func (s Settings) Rate(rule Rule, runsPerMinute int) ratelimit.Rate {
	if rate, ok := s.Rates[rule.Name]; ok {
		return rate
	}
	if rule.PerRun > 0 {
		return ratelimit.PerMinute(runsPerMinute).Times(rule.PerRun)
	}
	return rule.Default
}
