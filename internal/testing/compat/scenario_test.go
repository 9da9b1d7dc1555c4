package compat

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strings"
)

const (
	double = "func Double(n int) int { return 2 * n }"
	square = "func Double(n int) int { return n * n }"
)

// secrets are what the scenario's users keep, and a database holds only as hashes.
type secrets struct {
	Users     map[string]user
	ResetPath string
	// Owed is the submission that the server had yet to confirm when it died.
	Owed string
}

// useEverything takes an empty site through all that people do with it. IDs count up from 1.
func (s *site) useEverything() secrets {
	s.run(s.t, 0, password, "user", "add", "teacher", "--admin", "--password-stdin", "--db", s.database)
	users := map[string]user{"teacher": s.logIn("teacher")}
	for _, name := range []string{"first", "second", "leaver", "suspended"} {
		s.api(user{}, "POST /signup", object("name", name, "password", password))
		users[name] = s.logIn(name)
	}
	teacher, first, second := users["teacher"], users["first"], users["second"]
	s.solve(first, second, users["suspended"])
	s.discuss(teacher, first, second)
	s.propose(teacher, first)
	s.teach(teacher, first, second, users["leaver"], users["suspended"])
	s.api(teacher, "PUT /moderation/users/suspended/suspension", "")
	s.api(users["leaver"], "DELETE /me/sharing", "")
	s.api(teacher, "POST /moderation/users/leaver/reset-link", "")
	return secrets{Users: users, ResetPath: s.run(s.t, 0, "", "user", "reset", "second", "--db", s.database)}
}

func (s *site) solve(first, second, third user) {
	s.expectVerdict("accepted", first, "kept-double", double)
	s.expectVerdict("accepted", second, "kept-double", "func Double(n int) int { m := n; return m + n }")
	s.expectVerdict("accepted", third, "kept-double", double)
	s.expectVerdict("accepted", first, "kept-shout", "strings.ToUpper(word)")
	s.expectVerdict("accepted", first, "kept-roll", "func Roll(sides int) int { return 1 + rand.IntN(sides) }")
	s.expectVerdict("wrong_answer", first, "kept-roll", "func Roll(sides int) int { return 1 }")
	s.expectVerdict("wrong_answer", first, "kept-double", "func Double(n int) int { fmt.Println(n); return 2 * min(n, 9) }")
	s.expectVerdict("runtime_error", first, "kept-double", "func Double(n int) int { return n / (n - 2) }")
	s.expectVerdict("compile_error", first, "kept-double", "func Double(n int) int { return m }")
	s.expectVerdict("forbidden", first, "kept-double", "func Double(n int) int { sort.Ints(nil); return n }")
}

func (s *site) discuss(moderator, first, second user) {
	s.api(first, "PUT /users/second/follow", "")
	s.api(first, "PUT /solutions/2/vote", "")
	s.api(first, "PUT /solutions/4/withdrawal", "")
	s.api(first, "PUT /problems/kept-double/rating", `{"quality": 4, "difficulty": "trivial"}`)
	s.api(first, "POST /problems/kept-double/comments", object("body", "Twice as *good*, naïvely."))
	s.api(first, "POST /solutions/2/comments", object("body", "Why `m`?"))
	s.api(second, "POST /problems/kept-double/comments", object("body", "Off the subject."))
	s.api(moderator, "PUT /moderation/comments/3/hidden", "")
}

// propose leaves a proposal in each state.
func (s *site) propose(moderator, author user) {
	// A ban on sort alone draws a warning, and the record needs an empty list of findings too.
	yaml := strings.Replace(read(s.t, keptProblems+"/kept/kept-double.yaml"), "forbid: [sort]", "forbid: [slices]", 1)
	// So does having no case beyond 53 bits.
	yaml = strings.Replace(yaml, "hidden:\n", "hidden:\n  - args: [9007199254740993]\n", 1)
	for _, slug := range []string{"kept-approved", "kept-returned", "kept-pending"} {
		s.api(author, "POST /proposals", `{"send": true, `+object("slug", slug, "yaml", yaml)[1:])
	}
	s.api(author, "POST /proposals", object("slug", "kept-draft", "yaml", "title: Draft\n"))
	s.api(author, "PUT /proposals/4", object("slug", "kept-draft", "yaml", "title: Draft\ndifficulty: steep\n"))
	s.api(moderator, "POST /moderation/proposals/1/approve", `{"revision": 1}`)
	s.api(moderator, "POST /moderation/proposals/2/return", `{"revision": 1, "reason": "We have one like it."}`)
	s.expectVerdict("accepted", author, "kept-approved", double)
}

var joinLink = regexp.MustCompile(`/classes/join/[\w-]+`)

// teach sets deadlines so far from today that no grade depends on when the tests run.
func (s *site) teach(teacher, first, second, leaver, removed user) {
	s.post(teacher, "/classes", "name", "Probability 101")
	link := joinLink.FindString(s.page(teacher, "/classes/1/students"))
	for _, student := range []user{first, second, leaver, removed} {
		s.post(student, link)
	}
	s.post(leaver, "/classes/1/leave")
	s.post(teacher, "/classes/1/students/5/remove")
	s.post(teacher, "/classes/1/problem", "name", "private", "yaml", read(s.t, keptProblems+"/kept/kept-double.yaml"))
	for i, year := range []string{"2190", "2020", "2191"} {
		s.post(teacher, "/classes/1/assignments", "title", "Due in "+year, "instructions", "Show your work.",
			"due", year+"-03-15T23:59", "zone", "Europe/Berlin", "late_days", "3", "penalty", "20",
			"charge", []string{"daily", "once", "once"}[i], "fresh", []string{"on", "", ""}[i])
	}
	const open, closed = "/classes/1/assignments/1", "/classes/1/assignments/2"
	s.post(teacher, open+"/problems", "problem", "c1.private", "points", "10")
	s.post(teacher, open+"/questions", "question", "Why twice?", "points", "2.5")
	s.post(teacher, closed+"/problems", "problem", "kept-roll", "points", "4")
	s.post(teacher, open+"/publish")
	s.post(teacher, closed+"/publish")
	s.post(teacher, closed+"/students/2/extension", "due", "2189-01-01T12:00", "zone", "Europe/Berlin")
	s.expectVerdict("accepted", first, "c1.private", double)
	s.expectVerdict("wrong_answer", second, "c1.private", square)
	s.post(first, open+"/parts/2/answer", "answer", "Because two is two.")
	s.post(second, open+"/parts/2/answer", "answer", "I do not know.")
	s.post(teacher, open+"/answers/1", "mark", "1.75", "feedback", "Nearly there.")
}

// coinToss is right in half of its runs, so the engines soon disagree on it.
const coinToss = `var factor = func() int {
	c := make(chan int, 1)
	select {
	case c <- 2:
	case c <- 3:
	}
	return <-c
}()
func Double(n int) int { return factor * n }`

// overturnAcceptance leaves a notice and a disagreement.
func (s *site) overturnAcceptance(u user) {
	for try := range 60 {
		s.submit(u, "kept-approved", fmt.Sprintf("%s // %d", coinToss, try))
		if strings.Contains(s.api(u, "GET /me", "").body, "overturned") {
			return
		}
	}
	s.t.Fatal("no acceptance was overturned")
}

// crashWhileConfirming leaves a job in the queue, and returns its submission's path.
func (s *site) crashWhileConfirming(u user) string {
	a := s.send(u, http.MethodPost, apiPrefix+"/problems/kept-factor/submit", object("code",
		"func Factor(n int) (a, b int) { return 2, n / 2 }"))
	s.stop(os.Kill)
	_, path, _ := strings.Cut(a.header.Get("Location"), apiPrefix)
	return path
}
