package help

// entry is a page of docs/, by its name without ".md", and a line about it.
type entry struct{ name, blurb string }

type group struct {
	title   string
	entries []entry
}

// unlisted is the title of the group for pages that contents leaves out. They are served all the same.
const unlisted = "More"

// contents is the index of the help, in its order.
func contents() []group {
	return []group{
		{"Solving", []entry{
			{"solving", "The editor, Run and Submit, stepping through, and the keys."},
			{"editor", "Suggestions, documentation and signatures as you type."},
			{"courses", "What each track teaches."},
			{"engines", "Which Go and which packages you can use."},
			{"advice", "Notes on accepted code, and their fixes."},
			{"golf", "What counts towards a score, and what is free."},
			{"rankings", "How the leaderboards give points."},
			{"community", "Your account, others' solutions, votes and proposals."},
			{"challenges", "Topple a solution with an input that it gets wrong."},
			{"accounts", "Signing in with a provider, your address, and mail."},
			{"inbox", "What the bell tells you of."},
			{"drafts", "Where what you type is kept."},
			{"terminal", "Solve in your own editor, with go test."},
		}},
		{"Setting problems and teaching", []entry{
			{"authoring", "From a first problem to every kind there is."},
			{"problem-format", "Every key of a problem's file."},
			{"yaml", "Text that is legal, and not what you meant."},
			{"rules", "Ban a shortcut, or insist on a construct."},
			{"go-tests", "Grade by your tests, or have solvers write them."},
			{"grading", "Hidden cases, comparing, randomness and steps."},
			{"importing", "Bring a course from Exercism or Kattis."},
			{"classes", "Assignments, deadlines, late work and grades."},
			{"class-people", "Students, rosters, co-teachers and assistants."},
			{"marking", "Partial credit, overrides, comments on code, held marks and the log."},
			{"class-reuse", "Copying for next term, many problems at once, and a course in git."},
		}},
		{"Running and building Fore", []entry{
			{"api", "Tokens, routes, errors and limits."},
			{"operating", "Settings, upgrades, backups and what to do when things fail."},
			{"workers", "Run code on more machines."},
			{"queue", "Whose code runs first."},
			{"security", "The jail, and what it does not defend."},
			{"performance", "How fast it is, and how that is measured."},
			{"architecture", "The layers, and where a change goes."},
			{"pages", "Templates, styles, scripts and this help."},
			{"forms", "The rules that every form obeys."},
			{"tracing", "How a run is recorded for stepping through."},
			{"interpreter", "How yaegi is made to run all of Go."},
			{"releases", "What is promised to keep working."},
		}},
	}
}
