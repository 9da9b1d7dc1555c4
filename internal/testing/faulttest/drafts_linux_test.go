package faulttest

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model"
)

// draftsEach is how many drafts a user keeps saving. The server holds only so many.
const draftsEach = 5

var draftSubject = string(model.CodeSubject("has-two-pair"))

func draftText(user, draft, revision int) string {
	return fmt.Sprintf("// user %d, draft %d, revision %d\n%s", user, draft, revision, rightCode)
}

// saveDrafts reads a user's drafts before every save, so that no save can hide the loss of an earlier one.
func (l *load) saveDrafts(ctx context.Context, user int) {
	for revision := 1; ctx.Err() == nil; revision++ {
		time.Sleep(75 * time.Millisecond)
		if l.resting.Load() || !l.checkDrafts(ctx, user) {
			continue
		}
		draft := revision % draftsEach
		change := apiv1.TextDraftChange{Subject: draftSubject, Text: new(draftText(user, draft, revision)), Revision: revision}
		switch r := l.site.call(ctx, user, http.MethodPut, fmt.Sprint("/me/drafts/", draft), change); r.status {
		case http.StatusNoContent:
			l.revisions[user][draft] = revision
			l.draftsSaved.Add(1)
		case 0, http.StatusServiceUnavailable, http.StatusTooManyRequests:
			// A server that lives long enough limits this pace. Nothing was promised.
		default:
			l.site.t.Errorf("saving a draft got %+v", r)
		}
	}
}

// checkDrafts reports whether the server answered. A draft may be newer than the last that was acknowledged.
func (l *load) checkDrafts(ctx context.Context, user int) bool {
	r := l.site.call(ctx, user, http.MethodGet, "/me/drafts?subject="+draftSubject, nil)
	if r.status != http.StatusOK {
		return false
	}
	for draft, revision := range l.revisions[user] {
		kept := func(d apiv1.TextDraft) bool {
			return d.Revision >= revision && d.Text == draftText(user, draft, d.Revision)
		}
		if revision > 0 && !slices.ContainsFunc(r.Drafts, kept) {
			l.site.t.Errorf("user %d's draft %d was acknowledged at revision %d, but the server has %+v", user, draft, revision, r.Drafts)
		}
	}
	return true
}

// auditDrafts checks the last saves of a load that has stopped.
func (l *load) auditDrafts() {
	t := l.site.t
	for user := range users {
		until(t, "the drafts are read", func() bool { return l.checkDrafts(t.Context(), user) })
	}
	t.Logf("%d saves of drafts were acknowledged", l.draftsSaved.Load())
}
