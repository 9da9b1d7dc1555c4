package web_test

import "testing"

// furnishInbox leaves the solver something unread, without which the inbox would not show all of its forms.
func furnishInbox(t *testing.T, w *world) {
	must(0, w.Store.SetFollowing(t.Context(), w.moderator.ID, w.solver.ID, true))(t)
	w.name("notification", inboxOf(w.solver).Notifications[0].ID)
}

var inboxRows = []row{
	{"GET /inbox", "", statuses{logIn, 200, 200, 200}},
	{"GET /inbox?show=nothing", "", statuses{logIn, 400, 400, 400}},
	{"GET /inbox/99999", "", statuses{logIn, 303, 303, 303}},
	{"POST /inbox/read", "through=99999", statuses{logIn, 303, 303, 303}},
	{"POST /inbox/read", "", statuses{logIn, 400, 400, 400}},
	{"POST /inbox/kinds", "kind=vote", statuses{logIn, 303, 303, 303}},
	{"POST /inbox/kinds", "kind=gossip", statuses{logIn, 400, 400, 400}},
	{"GET /users/solver/followers", "", everyone(200)},
	{"GET /users/nobody/followers", "", everyone(404)},

	{"GET /api/v1/notifications", "", statuses{401, 200, 200, 200}},
	{"POST /api/v1/notifications/read", `{"through": 99999}`, statuses{401, 204, 204, 204}},
	{"POST /api/v1/notifications/read", `{}`, statuses{401, 400, 400, 400}},
	{"POST /api/v1/notifications/{notification}/read", "", statuses{401, 404, 204, 404}},
	{"PUT /api/v1/notifications/muted/vote", "", statuses{401, 204, 204, 204}},
	{"PUT /api/v1/notifications/muted/gossip", "", statuses{401, 400, 400, 400}},
	{"DELETE /api/v1/notifications/muted/vote", "", statuses{401, 204, 204, 204}},
	{"GET /api/v1/users/solver/followers", "", everyone(200)},
	{"GET /api/v1/users/nobody/followers", "", everyone(404)},
}
