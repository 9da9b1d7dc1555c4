package webtest

import (
	"cmp"
	"errors"
	"strconv"
	"testing"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site"
	"github.com/fore-judge/fore/internal/site/account"
	"github.com/fore-judge/fore/internal/site/lookup"
	"github.com/fore-judge/fore/store"
)

// Direct returns services over the site's data, for a test that calls them without HTTP.
func (s *Site) Direct() *site.Services {
	return site.New(site.Parts{
		Store: s.Store, Catalog: s.Catalog, Queue: s.Queue, Analyzer: s.Frontend, Grader: s.Grader, Log: s.Log,
		SignIn: s.SignIn, Mail: s.Mail, PublicURL: s.PublicURL,
	})
}

// Account adds a user who cannot log in, which saves hashing a password.
func (s *Site) Account(name string, moderator bool) *model.User {
	s.t.Helper()
	user, err := s.Store.CreateUser(s.t.Context(), store.NewUser{Name: name, NameKey: account.NameKey(name), Moderator: moderator})
	s.check(err)
	return &user
}

// Accept records a confirmed solution with a golf score, without running it, and returns its ID.
func (s *Site) Accept(user *model.User, slug string, golf int) int64 {
	s.t.Helper()
	ctx := s.t.Context()
	problem, err := lookup.New(s.Store, s.Catalog).Find(ctx, slug)
	s.check(err)
	sub, err := s.Store.AddSubmission(ctx, user.ID, slug, Solution)
	s.check(err)
	_, err = s.Store.Record(ctx, sub.ID, model.Judge, model.Report{
		Result:  model.Result{Verdict: model.Accepted, Engine: model.Native, Confirmed: true, Score: &model.Score{Golf: golf, Chars: golf}},
		Version: problem.Version, Fingerprint: strconv.Itoa(golf),
	})
	s.check(err)
	return sub.ID
}

// Want fails the test unless a service's error has the code. The empty code is success, and
// model.ErrNotFound counts as fault.NotFound.
func Want(t testing.TB, doing string, err error, code fault.Code) {
	t.Helper()
	if code == "" && err == nil || fault.Is(err, code) || code == fault.NotFound && errors.Is(err, model.ErrNotFound) {
		return
	}
	t.Fatalf("%s: got %v, want %s", doing, err, cmp.Or(code, "success"))
}

// Err drops the result of a call, for Want.
func Err[T any](_ T, err error) error { return err }
