package web_test

import "github.com/fore-judge/fore/web/static"

var accountRows = []row{
	{"GET /healthz", "", everyone(200)},
	{"GET /readyz", "", everyone(200)},
	{"GET " + static.URL("site.css"), "", everyone(200)},

	{"GET /signup", "", statuses{200, 303, 303, 303}},
	{"POST /signup", "name=fresh&password={password}", everyone(303)},
	{"GET /login", "", statuses{200, 303, 303, 303}},
	{"POST /login", "name=rival&password={password}", everyone(303)},
	{"POST /logout", "", everyone(303)},
	{"GET {reset-path}", "", everyone(200)},
	{"POST {reset-path}", "password=short", everyone(400)},
	{"POST /reset/guess", "password={password}", everyone(404)},

	{"GET /unsent", "", statuses{logIn, 303, 303, 303}},
	{"POST /unsent/99/discard", "", statuses{logIn, 404, 404, 404}},

	{"GET /settings", "", statuses{logIn, 200, 200, 200}},
	{"POST /settings/sharing", "", statuses{logIn, 303, 303, 303}},
	{"POST /settings/password", "current={password}&password=another+one", statuses{logIn, 303, 303, 303}},
	{"POST /settings/tokens", "label=laptop", statuses{logIn, 200, 200, 200}},
	{"POST /settings/tokens/{own-token}/revoke", "", statuses{logIn, 404, 303, 404}},
	{"POST /settings/delete", "confirm={password}", statuses{logIn, 303, 303, 303}},
}
