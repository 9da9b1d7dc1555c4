// Package site gathers the services that hold the site's rules. Pages, the API and commands call
// them, and decide nothing themselves.
//
// Each service's method says who may call it, and enforces that. A nil user is a guest. A method
// refuses with an error of package fault, whose message may be shown, or with model.ErrNotFound.
// Any other error is the server's own, and any method can fail with one.
package site

import (
	"log/slog"
	"net/url"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/site/access"
	"github.com/fore-judge/fore/internal/site/account"
	"github.com/fore-judge/fore/internal/site/advice"
	"github.com/fore-judge/fore/internal/site/challenges"
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/internal/site/community"
	"github.com/fore-judge/fore/internal/site/drafts"
	"github.com/fore-judge/fore/internal/site/editing"
	"github.com/fore-judge/fore/internal/site/forms"
	"github.com/fore-judge/fore/internal/site/inbox"
	"github.com/fore-judge/fore/internal/site/mail"
	"github.com/fore-judge/fore/internal/site/par"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/internal/site/signin"
	"github.com/fore-judge/fore/internal/site/solving"
	"github.com/fore-judge/fore/internal/site/weekly"
	"github.com/fore-judge/fore/store"
)

// Parts are what the services are built on.
type Parts struct {
	Store    *store.Store
	Catalog  *catalog.Catalog
	Queue    *queue.Queue
	Analyzer *analysis.Pool
	Grader   *grade.Grader
	Log      *slog.Logger

	SignIn signin.Config
	Mail   mail.Config
	// PublicURL is needed by a provider and by mail, whose links never trust a request's host.
	PublicURL *url.URL
}

// Services are all of one site's services.
type Services struct {
	Accounts  *account.Service
	Access    *access.Rules
	Advice    *advice.Service
	Forms     *forms.Service
	Solving   *solving.Service
	Community *community.Service
	Pars      *par.Service
	Weekly    *weekly.Service
	Proposals *proposal.Service
	Classes   *classes.Service
	Drafts    *drafts.Service
	Inbox     *inbox.Service
	Editing   *editing.Service
	SignIn    *signin.Service
	Mail      *mail.Service

	Challenges *challenges.Service
}

// New builds the services.
func New(p Parts) *Services {
	s := &Services{
		Accounts:  account.New(p.Store),
		Access:    access.New(p.Store, p.Catalog, p.Queue),
		Advice:    advice.New(p.Store, p.Grader),
		Pars:      par.New(p.Grader, p.Log),
		Forms:     forms.New(p.Store),
		Solving:   solving.New(p.Store, p.Catalog, p.Queue, p.Analyzer),
		Drafts:    drafts.New(p.Store, p.Catalog),
		Inbox:     inbox.New(p.Store, p.Catalog),
		Proposals: proposal.New(p.Store, p.Catalog, p.Queue, p.Grader, p.Log),
	}
	s.Community = community.New(p.Store, p.Catalog, s.Accounts, s.Access, s.Pars, p.Log)
	s.Weekly = weekly.New(p.Store, p.Catalog, s.Pars)
	var publicURL string
	if p.PublicURL != nil {
		publicURL = p.PublicURL.String()
	}
	s.SignIn = signin.New(p.SignIn, publicURL, p.Store, s.Accounts, p.Log)
	s.Mail = mail.New(p.Mail, publicURL, p.Store, s.Inbox, s.SignIn, p.Log)
	s.Challenges = challenges.New(p.Store, s.Access, p.Queue, p.Grader, p.Log)
	s.Editing = editing.New(s.Access, p.Analyzer)
	s.Classes = classes.New(p.Store, p.Catalog, p.Queue, s.Proposals, p.Log)
	return s
}
