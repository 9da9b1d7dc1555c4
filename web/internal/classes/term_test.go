package classes_test

import "testing"

const (
	// termRoster is as a European spreadsheet saves it: Windows-1252, with semicolons.
	termRoster = "Last name;First name;Student ID;Email\r\n" +
		"Lovelace;Ada;00417;Ada@Example.edu\r\nG\xf6del;Kurt;20931;kurt@example.edu\r\nNoether;Emmy;20988;emmy@example.edu\r\n"

	termFeedback = "Say from where."
	termReason   = "Only the sign is missing."
	termComment  = "What if n is negative?"
)

// A graded course from its roster to its copy for the next term, all through the pages.
func TestBrowserRunsATerm(t *testing.T) {
	t.Parallel()
	m := newTerm(t)
	m.makeClass()
	m.setAssignments()
	m.joinAndWork()
	m.addAssistant()
	m.mark()
	m.seeNoMarks()
	m.release()
	m.seeMarks()
	m.export()
	m.copyClass()
}

func (m *term) makeClass() {
	m.visitAs(m.teacher, "/classes")
	m.Fill("#name", "Programming, spring")
	m.Follow("Create class")
	m.class, m.join = m.path(), m.link("#join-link")
	m.Snapshot("term-01-class")

	m.Follow("upload a roster")
	m.Attach("#file", "roster.csv", termRoster)
	m.Follow("Preview")
	m.wantAll("tbody tr", "Ada Lovelace 00417 Ada@Example.edu New", "Kurt Gödel 20931 kurt@example.edu New", "Emmy Noether 20988 emmy@example.edu New")
	m.Snapshot("term-02-roster")
	m.Follow("Save the roster")
	m.wantFigures("0", "3", "0")
}

func (m *term) setAssignments() {
	m.followTab("Problems")
	m.Follow("Add a private problem")
	m.Fill("#yaml", absolute)
	m.Follow("Check and save")
	m.Snapshot("term-03-problem")

	m.Visit(m.class)
	m.Follow("New assignment")
	m.WaitUntil(`document.querySelector("#zone").value === "Europe/Berlin"`)
	m.Fill("#title", "Lab 1")
	m.Fill("#instructions", "Work alone.")
	m.Choose("#due", m.dated("YEAR-03-10T23:59"))
	m.Fill("#late_days", "3")
	m.Fill("#penalty", "15")
	m.Choose("#charge", "daily")
	m.Follow("Create draft")
	m.pick("#problem", "Absolute")
	m.Click("#problem-partial")
	m.Follow("Add problem")
	m.Press("Or a written question")
	m.Fill("#question", "Why is it never negative?")
	m.Fill("#question-points", "5")
	m.Follow("Add question")
	m.wantAll(".class-parts > li > details > summary", "1. Absolute · 10 points · partial credit", "2. Written answer · 5 points")
	m.Snapshot("term-04-edit")
	m.Follow("Publish to the class")
	m.assignment = m.path()
	m.followTab("Marking")
	m.Follow("Hold marks back")
	m.See("Marks are held back.")

	m.Follow("Programming, spring")
	m.Follow("New assignment")
	m.Fill("#title", "Lab 2")
	m.Choose("#due", m.dated("YEAR-03-24T12:00"))
	m.Follow("Create draft")
}

// Both students' addresses are on the roster, but the provider has verified only one.
func (m *term) joinAndWork() {
	m.enrol("kurt")
	m.submit("func Abs(n int) int { return max(n, -n) }")
	m.See("This part has earned 10 of 10 points")

	m.enrol("ada")
	m.submit(neverNegates)
	m.See("This submission earns 4 points in Lab 1")
	m.Snapshot("term-06-verdict")
	m.Follow("Lab 1")
	m.Fill("textarea[name=answer]", "It is a distance.")
	m.Follow("Hand in")
	m.wantAll(".class-credits li", "positive Passed 4 / 4", "negative Wrong answer 0 / 6")
	m.wantPoints("4 / 15", "4 / 10 points", "0 / 5 points")

	m.visitAs(m.teacher, m.class)
	m.followTab("Students")
	m.wantAll(".stats > div", "NOT MATCHED 1", "NOT JOINED YET 2", "MATCHED 1")
	m.wantAll(".class-people h2", "Joined, not matched", "Not joined yet", "Joined and matched")
	m.SeeIn(".class-people li", "Ada Lovelace 00417 · Ada@Example.edu · account ada · matched by address")
	m.Audit("term-07-students")
	m.Follow("Match")
	m.pick("#entry", "Kurt Gödel")
	m.Follow("Match")
	m.wantFigures("0", "1", "2")
}

func (m *term) addAssistant() {
	m.followTab("Staff")
	m.Follow("Invite an assistant")
	m.Audit("term-08-staff")
	m.visitAs(m.assistant, m.link(".class-link"))
	m.Snapshot("term-09-invitation")
	m.Follow("Join the staff")
	m.wantAll(".tabs a", "Assignments", "Students", "Staff", "Log")
	m.Snapshot("term-10-assistant")
}

func (m *term) mark() {
	m.Follow("1 to mark")
	m.wantAll(".tabs a", "Grades", "Marking", "Failures", "Alike", "Log")
	m.wantAll(".class-release button")
	m.Fill("[name=mark]", "3.5")
	m.Fill("[name=feedback]", termFeedback)
	m.Follow("Save mark")
	m.Snapshot("term-11-marking")
	m.followTab("Grades")
	m.wantAll("tbody tr", "Kurt Gödel 20931 10 10 1 try · Not started", "Ada Lovelace 00417 7.5 4 partial 3.5 marked")

	m.Follow("partial")
	m.Fill("#points", "6")
	m.Fill("#reason", termReason)
	m.Follow("Save override")
	m.See("Set to 6 / 10 by the staff, in place of 4")
	m.Snapshot("term-12-override")
	m.Follow("Comment on its lines")
	m.Follow("3")
	m.Fill("#comment", termComment)
	m.Follow("Add comment")
	m.SeeIn("#line-3", termComment)
	m.Snapshot("term-13-comment")
	m.Follow("Ada Lovelace · Submissions")
	m.wantAll(".page-header .row > *", "Marks held back", "Set by the staff", "6 / 10")
	m.Follow("Ada Lovelace · Lab 1")
	m.See("Marks held back", "00417 · Ada@Example.edu · account ada", "Feedback: "+termFeedback, "Change the mark")
	m.Snapshot("term-13-review")
}

func (m *term) seeNoMarks() {
	m.signIn("ada", m.class)
	m.wantAll(".class-points", "4 / 15 points")
	m.wantAll("a.badge")
	m.Snapshot("term-14-held-class")
	m.Follow("Lab 1")
	m.wantPoints("4 / 15", "4 / 10 points", "0 / 5 points")
	m.wantNone(termFeedback, termReason, "1 comment", "3.5 / 5")
	m.Snapshot("term-15-held")
	m.Follow("your submission of")
	m.wantAll("#line-3 code", "return n")
	m.wantNone(termComment, termReason)
	m.Visit("/inbox")
	m.wantNone(termFeedback, termReason, termComment, "tutor", "released")
}

func (m *term) release() {
	m.visitAs(m.teacher, m.assignment)
	m.wantFigures("0 / 2", "9.75 / 15", "0", "0")
	m.wantAll("tbody tr", "Kurt Gödel 20931 10 10 1 try · Not started", "Ada Lovelace 00417 9.5 6 override 3.5 marked")
	m.Audit("term-16-grades")
	m.Follow("Marks held back")
	m.Follow("Release marks")
	m.Snapshot("term-17-release")
	m.Follow("Release them")
	m.followTab("Log")
	m.wantAll(".class-effect", "4 → 6", "0 → 3.5")
	m.SeeIn(".class-list li", "Overrode the points with 6. Reason: "+termReason+" tutor")
	m.SeeIn(".class-list li", "with feedback. tutor")
	m.Snapshot("term-18-log")
}

func (m *term) seeMarks() {
	m.signIn("ada", "/inbox")
	m.Snapshot("term-19-inbox")
	m.Follow("are released")
	m.wantPoints("9.5 / 15", "6 / 10 points", "3.5 / 5 points")
	m.See(termFeedback, termReason)
	m.wantNone("Gödel", "kurt@")
	m.Snapshot("term-20-released")
	m.Follow("1 comment on the code")
	m.SeeIn("#line-3", termComment)
	m.Snapshot("term-21-commented")
}

func (m *term) export() {
	m.visitAs(m.teacher, m.assignment)
	m.wantCSV("Download CSV", "lab-1-grades.csv",
		"Student,Part 1: Absolute (10),Part 2: Written answer (5),Total,Out of,Late parts,Unmarked parts,Deadline,Real name,Student number,Email",
		"kurt,10,0,10,15,0,0,YEAR-03-10 23:59 Europe/Berlin,Kurt Gödel,20931,kurt@example.edu",
		`ada,6,3.5,9.5,15,0,0,YEAR-03-10 23:59 Europe/Berlin,Ada Lovelace,"=""00417""",Ada@Example.edu`)
	m.Visit(m.class)
	m.wantCSV("Download all grades as CSV", "programming-spring-grades.csv",
		"Student,Lab 1 (15),Total,Out of,Unmarked parts,Real name,Student number,Email",
		"kurt,10,10,15,0,Kurt Gödel,20931,kurt@example.edu",
		`ada,9.5,9.5,15,0,Ada Lovelace,"=""00417""",Ada@Example.edu`)
}

// The clocks go back between the two new deadlines.
func (m *term) copyClass() {
	m.followTab("Settings")
	m.Snapshot("term-22-settings")
	m.Follow("Copy for another term")
	m.Fill("#name", "Programming, autumn")
	m.Choose("#date", m.dated("YEAR-10-20"))
	m.Follow("Show the new dates")
	m.Snapshot("term-23-copy")
	m.Follow("Copy the class")
	next := m.path()
	m.See("Programming, autumn", "0 students · 2 assignments",
		m.dated("20 Oct YEAR, 23:59 CEST · 2 parts · 15 points"), m.dated("3 Nov YEAR, 12:00 CET"))
	m.wantAll(".class-list .badge", "Draft", "Marks held back", "Draft")
	m.wantNone("Download all grades")
	m.Snapshot("term-24-next")
	m.wantTabsToFitAPhone()
	m.followTab("Students")
	m.See("No students yet")
	m.wantNone("Lovelace", "Noether", m.join)
	m.followTab("Staff")
	m.wantAll(".class-list li", "teacher Owner")

	m.followTab("Assignments")
	m.Follow("Lab 1")
	m.followTab("Edit")
	m.wantAll("#instructions, #due, #zone, #late_days, #penalty, #charge", "Work alone.", m.dated("YEAR-10-20T23:59"), "Europe/Berlin", "3", "15", "daily")
	m.wantAll(".class-parts > li > details > summary", "1. Absolute · 10 points · partial credit", "2. Written answer · 5 points")
	m.Press("1. Absolute")
	m.See("positive 40%, negative 60%")
	m.Follow("Open the problem")
	if got, want := m.path(), "/problems/c"+next[len("/classes/"):]+".absolute"; got != want || next == m.class {
		m.t.Errorf("the copy %s of %s sets %s, want a problem of its own, %s", next, m.class, got, want)
	}
}
