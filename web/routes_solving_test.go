package web_test

var solvingRows = []row{
	{"GET /", "", everyone(200)},
	{"GET /problems?q=six&status=unsolved", "", everyone(200)},
	{"GET /problems/{slug}", "", everyone(200)},
	{"POST /problems/{slug}", "action=submit&code=" + markup, everyone(200)},
	{"GET /problems/{slug}/submissions/{own-solution}", "", statuses{logIn, 404, 200, 404}},
	{"GET /problems/{slug}/submissions/{solution}", "", statuses{logIn, 404, 404, 404}},
	{"POST /notices/{own-solution}/dismiss", "", statuses{logIn, 303, 303, 303}},
	{"GET /drafts/owner", "", everyone(200)},
	{"GET /scratchpad", "", everyone(200)},
	{"POST /scratchpad", "code=" + markup, everyone(200)},

	{"GET /help", "", everyone(200)},
	{"GET /help?q=%3Cimg+src%3Dx+onerror%3Dalert(1)%3E", "", everyone(200)},
	{"GET /help/golf", "", everyone(200)},
	{"GET /help/golf.md", "", everyone(301)},
	{"GET /help/embed.go", "", everyone(404)},

	{"GET /explore", "", everyone(200)},
	{"GET /explore/loot", "", everyone(200)},
	{"GET /explore/powerball?tickets=100", "", everyone(200)},
	{"GET /explore/monty-hall", "", everyone(200)},
	{"GET /explore/monty-hall?doors=2", "", everyone(400)},
}
