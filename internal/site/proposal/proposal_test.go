package proposal_test

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/bundle"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestMain(m *testing.M) { webtest.Main(m) }

func TestAProposalGoesLiveOnlyByAModerator(t *testing.T) {
	s, ctx := webtest.New(t), t.Context()
	service, author, moderator := s.Direct().Proposals, s.Account("author", false), s.Account("moderator", true)
	draft := proposal.Draft{Slug: "Lucky", Bundle: bundle.Bundle{YAML: "title: ["}, Send: true}
	p, err := service.Save(ctx, author, draft)
	if err != nil || p.Status != model.ProposalDraft || !proposal.Blocked(p) || p.YAML != draft.YAML {
		t.Fatalf("a broken proposal should be kept as a draft: %+v, %v", p, err)
	}
	webtest.Want(t, "a moderator reading a draft", webtest.Err(service.Get(ctx, moderator, p.ID)), fault.NotFound)

	draft.ID, draft.YAML = p.ID, proposal.Example
	if p, err = service.Save(ctx, author, draft); err != nil || p.Status != model.ProposalPending {
		t.Fatalf("got %+v, %v", p, err)
	}
	webtest.Want(t, "a stranger reading", webtest.Err(service.Get(ctx, s.Account("stranger", false), p.ID)), fault.NotFound)
	webtest.Want(t, "a moderator editing", webtest.Err(service.Save(ctx, moderator, draft)), fault.Forbidden)
	webtest.Want(t, "the author approving", webtest.Err(service.Approve(ctx, author, p.ID, p.Revision)), fault.Forbidden)
	webtest.Want(t, "the author returning", webtest.Err(service.Return(ctx, author, p.ID, p.Revision, "no")), fault.Forbidden)
	webtest.Want(t, "the author listing", webtest.Err(service.Pending(ctx, author, model.Page{Number: 1, Size: 1})), fault.Forbidden)
	webtest.Want(t, "approving an old revision", webtest.Err(service.Approve(ctx, moderator, p.ID, p.Revision-1)), fault.Conflict)
	webtest.Want(t, "approving", webtest.Err(service.Approve(ctx, moderator, p.ID, p.Revision)), "")
	if live, ok := s.Catalog.Get("lucky"); !ok || !live.Untrusted || live.Author != "author" {
		t.Fatalf("the catalog has %+v", live)
	}
	webtest.Want(t, "deleting a live problem", service.Delete(ctx, author, p.ID), fault.Conflict)

	webtest.Want(t, "returning with no reason", webtest.Err(service.Return(ctx, moderator, p.ID, p.Revision, " ")), fault.Invalid)
	webtest.Want(t, "returning", webtest.Err(service.Return(ctx, moderator, p.ID, p.Revision, "Too easy.")), "")
	if _, ok := s.Catalog.Get("lucky"); ok {
		t.Error("a returned problem is still served")
	}
}

func TestWhatCannotEvenBeADraft(t *testing.T) {
	s, ctx := webtest.New(t), t.Context()
	service, author := s.Direct().Proposals, s.Account("author", false)
	webtest.Want(t, "a guest", webtest.Err(service.Save(ctx, nil, proposal.Draft{Slug: "a"})), fault.Unauthorized)
	webtest.Want(t, "a path", webtest.Err(service.Save(ctx, author, proposal.Draft{Slug: "../a"})), fault.Invalid)
	webtest.Want(t, "a huge file", webtest.Err(service.Save(ctx, author, proposal.Draft{Slug: "a", Bundle: bundle.Bundle{YAML: strings.Repeat("#", spec.MaxBytes+1)}})), fault.TooLarge)
	for range 20 {
		webtest.Want(t, "a draft", webtest.Err(service.Save(ctx, author, proposal.Draft{Slug: "a"})), "")
	}
	webtest.Want(t, "one too many", webtest.Err(service.Save(ctx, author, proposal.Draft{Slug: "a"})), fault.Conflict)
}
