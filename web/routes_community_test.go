package web_test

var communityRows = []row{
	{"GET /leaderboard", "", everyone(200)},
	{"GET /feed.atom", "", everyone(200)},
	{"GET /users/rival", "", everyone(200)},
	{"POST /users/rival/follow", "", statuses{logIn, 303, 303, 303}},

	{"GET /problems/{slug}/solutions", "", statuses{403, 403, 200, 403}},
	{"GET /problems/{slug}/discussion", "", statuses{403, 403, 200, 403}},
	{"POST /problems/{slug}/discussion", "body=hello", statuses{logIn, 403, 303, 403}},
	{"POST /problems/{slug}/rating", "quality=4", statuses{logIn, 403, 303, 403}},
	{"GET /solutions/{solution}", "", statuses{logIn, 403, 200, 403}},
	{"POST /solutions/{solution}", "body=hello", statuses{logIn, 403, 303, 403}},
	{"POST /solutions/{solution}", "body=", statuses{logIn, 403, 400, 403}},
	{"POST /solutions/{solution}/vote", "", statuses{logIn, 403, 303, 403}},
	{"POST /solutions/{own-solution}/vote", "", statuses{logIn, 403, 403, 403}},
	{"POST /solutions/{own-solution}/withdraw", "", statuses{logIn, 404, 303, 404}},
	{"POST /comments/{own-comment}/delete", "", statuses{logIn, 404, 303, 404}},

	{"GET /propose", "", everyone(200)},
	{"GET /proposals/new", "", statuses{logIn, 200, 200, 200}},
	{"POST /proposals/new", "slug=draft&yaml=title:+x", statuses{logIn, 303, 303, 303}},
	{"GET /proposals/{own-proposal}", "", statuses{logIn, 404, 200, 200}},
	{"POST /proposals/{own-proposal}", "slug=draft&yaml=title:+x", statuses{logIn, 404, 303, 403}},
	{"GET /proposals/{own-proposal}/yaml", "", statuses{logIn, 404, 200, 200}},
	{"POST /proposals/{own-proposal}/delete", "", statuses{logIn, 404, 303, 403}},
	{"POST /proposals/{own-proposal}/approve", "revision=1", statuses{logIn, 403, 403, 303}},
	{"POST /proposals/{own-proposal}/return", "revision=1&reason=no", statuses{logIn, 403, 403, 303}},

	{"GET /moderation", "", statuses{logIn, 403, 403, 200}},
	{"GET /moderation/comments", "", statuses{logIn, 403, 403, 200}},
	{"POST /moderation/comments/{comment}/hide", "", statuses{logIn, 403, 403, 303}},
	{"GET /moderation/users?name=rival", "", statuses{logIn, 403, 403, 200}},
	{"POST /moderation/users/rival/suspend", "", statuses{logIn, 403, 403, 303}},
	{"POST /moderation/users/rival/reset", "", statuses{logIn, 403, 403, 200}},
	{"POST /moderation/users/moderator/reset", "", statuses{logIn, 403, 403, 403}},
	{"GET /moderation/disagreements", "", statuses{logIn, 403, 403, 200}},
}
