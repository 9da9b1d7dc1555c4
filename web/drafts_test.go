package web_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

const sixesSubject = "problem/" + webtest.Slug

func putDraft(who *webtest.Client, id, subject, text string, revision, closed int) webtest.Response {
	change := apiv1.TextDraftChange{Subject: subject, Text: &text, Revision: revision, Closed: closed}
	return who.API(http.MethodPut, "/me/drafts/"+id, webtest.JSON(change))
}

func draftsOf(who *webtest.Client, subject string) []apiv1.TextDraft {
	return webtest.Decode[apiv1.TextDrafts](who.API(http.MethodGet, "/me/drafts?subject="+subject, "")).Drafts
}

func TestADraftIsTheSameInWhateverOrderItsChangesArrive(t *testing.T) {
	t.Parallel()
	ada := webtest.New(t).User("ada")
	changes := []struct {
		text             string
		revision, closed int
	}{{"first", 1, 0}, {"second", 2, 2}, {"third", 3, 0}}
	for i, order := range [][]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		for _, n := range order {
			putDraft(ada, fmt.Sprint(i), sixesSubject, changes[n].text, changes[n].revision, changes[n].closed).Is(http.StatusNoContent)
		}
		if got := draftsOf(ada, sixesSubject)[0]; got.ID != fmt.Sprint(i) || got.Text != "third" || got.Revision != 3 || got.Closed != 2 {
			t.Errorf("in the order %v, the draft is %+v", order, got)
		}
	}
}

func TestDraftsAreTheirAuthorsAlone(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	ada, moderator := site.User("ada"), site.Moderator("moderator")
	putDraft(ada, "same-id", sixesSubject, "ada's own", 1, 0).Is(http.StatusNoContent)
	putDraft(moderator, "same-id", sixesSubject, "another's", 2, 0).Is(http.StatusNoContent)
	ada.API(http.MethodGet, "/me/export", "").Says("ada's own").Lacks("another's")
	moderator.API(http.MethodGet, "/me/drafts?subject="+sixesSubject, "").Says("another's").Lacks("ada's own")

	ada.API(http.MethodDelete, "/me", `{"password": "`+webtest.Password+`"}`).Is(http.StatusNoContent)
	if left := must(site.Store.DraftsBy(t.Context(), ada.ID))(t); len(left) > 0 {
		t.Errorf("a deleted account left %+v", left)
	}
}

func TestABadDraftIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	ada := webtest.New(t).User("ada")
	putDraft(ada, "a", "problem/unknown", "x", 1, 0).Is(http.StatusNotFound)
	putDraft(ada, "a", "answer/1", "x", 1, 0).Is(http.StatusNotFound)
	putDraft(ada, "a", "diary", "x", 1, 0).Is(http.StatusBadRequest).Says("problem/SLUG")
	putDraft(ada, "a.b", "scratchpad", "x", 1, 0).Is(http.StatusBadRequest).Says("ID")
	putDraft(ada, "a", "scratchpad", "x", 0, 0).Is(http.StatusBadRequest).Says("revision")
	putDraft(ada, "a", "scratchpad", "x", 1, 2).Is(http.StatusBadRequest).Says("closed")
	putDraft(ada, "a", "scratchpad", strings.Repeat("<", model.MaxDraftBytes+1), 1, 0).Is(http.StatusRequestEntityTooLarge).Says("128 KiB")
	putDraft(ada, "a", "scratchpad", strings.Repeat("<", model.MaxDraftBytes), 1, 0).Is(http.StatusNoContent)
}

func TestOnlyClosedDraftsMakeRoom(t *testing.T) {
	t.Parallel()
	ada := webtest.New(t).User("ada")
	for i := range model.MaxDraftsPerSubject {
		putDraft(ada, fmt.Sprint(i), sixesSubject, "x", 1, 0).Is(http.StatusNoContent)
	}
	putDraft(ada, "more", sixesSubject, "x", 1, 0).Is(http.StatusConflict).Says("20 open drafts")
	putDraft(ada, "elsewhere", "scratchpad", "x", 1, 1).Is(http.StatusNoContent)
	putDraft(ada, "7", sixesSubject, "x", 1, 1).Is(http.StatusNoContent)
	putDraft(ada, "3", sixesSubject, "x", 1, 1).Is(http.StatusNoContent)
	putDraft(ada, "more", sixesSubject, "x", 1, 0).Is(http.StatusNoContent)
	kept := draftsOf(ada, sixesSubject)
	if len(kept) != model.MaxDraftsPerSubject || slices.ContainsFunc(kept, func(d apiv1.TextDraft) bool { return d.ID == "3" }) {
		t.Errorf("the oldest closed draft should have gone, but these are kept: %+v", kept)
	}
}

func TestAUsersDraftsAreBoundedInBytes(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	ada := site.User("ada")
	var full []model.Draft
	for i := range model.MaxDraftBytesInAll / model.MaxDraftBytes {
		subject := model.CodeSubject(fmt.Sprint("problem-", i))
		full = append(full, model.Draft{ID: fmt.Sprint(i), Subject: subject, Text: strings.Repeat("é", model.MaxDraftBytes/2), Revision: 1})
	}
	if err := site.Store.SaveDrafts(t.Context(), ada.ID, full...); err != nil {
		t.Fatal(err)
	}
	putDraft(ada, "more", "scratchpad", "x", 1, 0).Is(http.StatusConflict).Says("8 MiB")
	putDraft(site.User("bob"), "more", "scratchpad", "x", 1, 0).Is(http.StatusNoContent)
}
