package web_test

import (
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/web/templates"
)

// destructive matches the routes of what cannot be undone.
var destructive = regexp.MustCompile(`/(delete|revoke|discard|link)$`)

// forGuests matches the routes whose forms need no login.
var forGuests = regexp.MustCompile(`^POST /(signup$|signin/|forgot$|reset/|unsubscribe/)`)

func TestEveryForm(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	forms := w.everyForm(t)
	shown := 0
	for _, form := range forms {
		if form.shown {
			shown++
		}
		if form.route == "POST /login" || form.route == "POST /logout" {
			continue // These are meant to work again, as TestLoggingInAndOutCanBeRepeated shows.
		}
		t.Run(form.route, func(t *testing.T) {
			sendTwice(t, w, form)
			sendAfterLoginEnds(t, w, form)
		})
	}
	if shown < len(forms)/2 {
		t.Errorf("only %d of %d forms were found on pages", shown, len(forms))
	}
}

func sendTwice(t *testing.T, w *world, found foundForm) {
	site := w.Copy(t)
	defer site.Close()
	browser, form, before := found.sender.At(site), found.Form, site.Tables()
	impatient := browser.At(site) // A double click's second request leaves before the first is answered.
	first := browser.Send(form)
	if question, asked := confirmation(first, form); asked {
		wantSame(t, "before it is confirmed", before, site.Tables())
		form, first = question, browser.Send(question)
	}
	after := site.Tables()
	if found.works != succeeds(outcome(first)) {
		t.Fatalf("status %d is not what its row expects\n%.500s", first.Status, first.Text())
	}
	lost := slices.ContainsFunc(slices.Collect(maps.Keys(before)), func(table string) bool { return len(after[table]) < len(before[table]) })
	if found.works && (destructive.MatchString(found.route) || lost && !undoable(form)) && !form.Fields.Has("confirmed") {
		t.Errorf("it cannot be undone, and needs ui.Consequence or handlerkit.MustAsk")
	}

	second := impatient.Send(form)
	if second.Status != first.Status || second.Header.Get("Location") != first.Header.Get("Location") {
		t.Errorf("a double click gets %d %s, then %d %s", first.Status, first.Header.Get("Location"), second.Status, second.Header.Get("Location"))
	}
	wantSame(t, "after a double click", after, site.Tables())
	site.Advance(time.Hour)
	browser.Send(form)
	wantSame(t, "after it is sent again later", after, site.Tables())
}

// undoable reports whether a form may remove rows without asking: a switch can be switched back,
// and a new password is meant to end other logins.
func undoable(form webtest.Form) bool { return form.Fields.Has("on") || form.Fields.Has("password") }

func sendAfterLoginEnds(t *testing.T, w *world, found foundForm) {
	if forGuests.MatchString(found.route) {
		return
	}
	site := w.Copy(t)
	defer site.Close()
	browser, form, before := found.sender.At(site), found.Form, site.Tables()
	stranger := browser.WithSession(w.rival.Session())
	if answer := browser.WithSession("").Send(form); outcome(answer) != logIn {
		t.Fatalf("after the login has ended it gets status %d", answer.Status)
	}
	stranger.Send(form).Is(http.StatusConflict).Says("opened by " + found.sender.Name)
	stranger.Get("/unsent").Is(http.StatusSeeOther)

	after := site.Tables()
	if form.Fields.Has("password") || form.Fields.Has("current") || slices.Contains(slices.Collect(maps.Values(form.Types)), "password") {
		wantSame(t, "when it holds a password and the login has ended", before, after)
		return
	}
	before["unsent_forms"] = after["unsent_forms"]
	wantSame(t, "when its login has ended", before, after)

	page := browser.Get("/unsent").Is(http.StatusOK)
	for name, kind := range form.Types {
		if kind != "hidden" {
			page.Says(strings.Join(strings.Fields(form.Fields.Get(name)), " "))
		} else if slices.Contains(templates.TypedFields(model.UnsentForm{Fields: form.Fields}), name) {
			t.Errorf("the hidden field %q is shown as typed text: name it in templates.TypedFields", name)
		}
	}
	if len(after["unsent_forms"]) != 1 {
		t.Errorf("it is kept %d times", len(after["unsent_forms"]))
	}
	resume := page.Form("Send it now")
	stranger.Send(resume).Is(http.StatusConflict)
	if answer := browser.Send(resume); found.works != succeeds(outcome(answer)) {
		t.Fatalf("sent after logging in, it gets status %d\n%.500s", answer.Status, answer.Text())
	}
	done := site.Tables()
	browser.Send(resume)
	browser.Send(form)
	wantSame(t, "after it is sent from both pages", done, site.Tables())
}

// confirmation returns the form by which an answer asks whether to go on with form, if it does.
func confirmation(answer webtest.Response, form webtest.Form) (webtest.Form, bool) {
	for _, asked := range answer.Forms() {
		if answer.Status == http.StatusOK && asked.Action == form.Action && asked.Fields.Has("confirmed") && !form.Fields.Has("confirmed") {
			return asked, true
		}
	}
	return form, false
}

func wantSame(t *testing.T, when string, before, after map[string][]string) {
	t.Helper()
	for table, rows := range after {
		if !slices.Equal(before[table], rows) {
			t.Errorf("%s, table %s changes from\n%.400q\nto\n%.400q", when, table, before[table], rows)
		}
	}
}
