package web_test

import (
	"cmp"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

// A foundForm is one of the site's forms, filled in so that its sender may expect it to work.
type foundForm struct {
	webtest.Form
	route  string
	sender *webtest.Client
	// shown says that a page has it. Otherwise it is made from its route's row.
	shown bool
	// works says that the row expects success.
	works bool
}

// everyForm finds the forms on every page, as each role sees it, and makes one for each posted route that
// no page of the world shows. TestEveryRoute sees to it that rows leaves out no page and no route.
func (w *world) everyForm(t *testing.T) (forms []foundForm) {
	shown := w.shownForms(t)
	seen := map[string]bool{}
	for _, r := range worksFirst(rows()) {
		method, path, _ := strings.Cut(w.fill(r.request), " ")
		route := w.routeOf(method, path)
		if method != http.MethodPost || strings.HasPrefix(path, apiv1.Prefix) || seen[route] {
			continue
		}
		seen[route] = true
		role := bestRole(r)
		sender, typed := w.roles()[role], must(url.ParseQuery(w.fill(r.body)))(t)
		found := foundForm{route: route, sender: sender, works: succeeds(r.want[role])}
		if i := slices.IndexFunc(shown[role], func(f webtest.Form) bool { return f.Action == path }); i >= 0 {
			found.Form, found.shown = shown[role][i].With(), true
		} else {
			menu := sender.Get("/leaderboard").Form("Log out")
			found.Form = webtest.Form{Page: "/", Action: path, Fields: menu.Fields}
		}
		maps.Copy(found.Fields, typed)
		forms = append(forms, found)
	}
	return forms
}

// shownForms returns the forms that each role is shown, and checks that each has what the mechanism needs.
func (w *world) shownForms(t *testing.T) (forms [6][]webtest.Form) {
	routes := w.Server.Routes()
	for _, r := range rows() {
		if !strings.HasPrefix(r.request, "GET ") || strings.Contains(r.request, apiv1.Prefix) {
			continue
		}
		for role, client := range w.roles() {
			if r.want[role] != http.StatusOK {
				continue
			}
			if page := w.send(client, r); page.IsHTML() {
				forms[role] = append(forms[role], page.Forms()...)
			}
		}
	}
	for _, form := range slices.Concat(forms[:]...) {
		if form.Fields.Get("csrf") == "" || form.Fields.Get("form_key") == "" {
			t.Errorf("%s: the form of %q needs ui.CSRF", form.Page, form.Button)
		}
		if !slices.Contains(routes, w.routeOf(http.MethodPost, form.Action)) {
			t.Errorf("%s: the form of %q goes to %s, which is no route", form.Page, form.Button, form.Action)
		}
	}
	return forms
}

func (w *world) routeOf(method, path string) string {
	return w.Server.RouteOf(w.Guest().Request(method, path, ""))
}

func succeeds(status int) bool { return 0 < status && status < http.StatusBadRequest }

// bestRole picks the logged-in role that gets furthest with a row, and the solver if it is a tie.
func bestRole(r row) int {
	distance := func(role int) int {
		if status := r.want[role]; status != 0 && status != http.StatusForbidden && status != http.StatusNotFound {
			return status / 400
		}
		return 2
	}
	return slices.MinFunc([]int{2, 1, 3, 4}, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
}

func worksFirst(all []row) []row {
	slices.SortStableFunc(all, func(a, b row) int { return cmp.Compare(a.want[bestRole(a)]/400, b.want[bestRole(b)]/400) })
	return all
}
