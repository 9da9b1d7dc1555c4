package challenges_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

type course struct {
	*fixture
	teacher *webtest.Client
	class   *classes.Class
}

func newCourse(f *fixture, students ...*model.User) course {
	c, ctx := course{fixture: f, teacher: f.User("teacher")}, f.t.Context()
	id, err := f.Classes.Create(ctx, &c.teacher.User, "Golf")
	f.ok(err)
	c.class, err = f.Classes.Open(ctx, &c.teacher.User, id, classes.Manage)
	f.ok(err)
	for _, student := range students {
		f.ok(webtest.Err(f.Classes.Join(ctx, student, c.class.Info.JoinCode)))
	}
	return c
}

func (c course) open(id int64) *classes.Assignment {
	a, err := c.class.Assignment(c.t.Context(), id)
	c.ok(err)
	return a
}

// publish sets the problem for 10 points, due in a day, with a tenth off for each day late.
func (c course) publish(partial bool) *classes.Assignment {
	ctx := c.t.Context()
	due := classes.DeadlineForm{Due: c.Store.Now().AddDate(0, 0, 1).Format(classroom.LocalLayout), Zone: "UTC"}
	id, err := c.class.CreateAssignment(ctx, classes.AssignmentForm{Title: "Week one", Deadline: due, LateDays: "9", Penalty: "10", Daily: true}, false)
	c.ok(err)
	c.ok(c.open(id).AddProblem(ctx, slug, classes.PartForm{Points: "10", PartialCredit: partial, VisibleShare: "50"}))
	c.ok(webtest.Err(c.open(id).Publish(ctx)))
	return c.open(id)
}

func (c course) address(a *classes.Assignment) string {
	return fmt.Sprintf("/classes/%d/assignments/%d", c.class.Info.ID, a.Info.ID)
}

// grades is all that the staff can read of them.
func (c course) grades(a *classes.Assignment) string {
	csv, err := a.CSV(c.t.Context())
	c.ok(err)
	failures, err := c.Store.Failures(c.t.Context(), a.Info.ID)
	c.ok(err)
	waiting, err := c.Store.AwaitingRejudging(c.t.Context(), c.class.Info.ID, a.Info.ID)
	c.ok(err)
	return fmt.Sprint(string(csv), failures, waiting, c.teacher.API(http.MethodGet, c.address(a)+"/grades", "").Is(http.StatusOK).Body)
}

// Submissions, challenges, takings back and publications come in any order. Every attempt must go by the
// cases that stood when its assignment was published, and every verdict on the site by those that stand now.
func TestNoChallengeMovesAPublishedGrade(t *testing.T) {
	for seed := range uint64(3) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			f, r := scripted(t), rand.New(rand.NewPCG(seed, 17))
			students := []*model.User{f.newUser(), f.newUser(), f.newUser()}
			c := newCourse(f, students...)
			unused, standing := strings.Fields("a b c d e f"), map[string]int64{}
			stood, codes := map[*classes.Assignment][]string{}, map[int64][]string{}
			grouped := seed == 2
			inForce := func() (inputs []string) {
				for _, input := range strings.Fields("a b c d e f") {
					if standing[input] != 0 {
						inputs = append(inputs, input)
					}
				}
				return inputs
			}
			unmoved := func(change func()) {
				before := map[*classes.Assignment]string{}
				for a := range stood {
					before[a] = c.grades(a)
				}
				change()
				for range 2 { // while the rejudging goes on, and after it
					for a, was := range before {
						if is := c.grades(a); is != was {
							t.Fatalf("the grades were\n%s\nand are\n%s", was, is)
						}
					}
					f.AwaitJudging()
				}
			}
			for range 50 {
				f.Advance(time.Duration(r.IntN(5)) * time.Hour)
				switch choice, inputs := r.IntN(10), inForce(); {
				case choice < 2 && len(unused) > 0:
					unmoved(func() { standing[unused[0]], unused = f.addCase(unused[0]), unused[1:] })
				case choice == 2 && len(inputs) > 0:
					input := inputs[r.IntN(len(inputs))]
					unmoved(func() { f.takeBack(standing[input]) })
					delete(standing, input)
				case choice == 3:
					stood[c.publish(r.IntN(2) == 0)] = inputs
				default:
					words := strings.Fields("a b c d e f own")
					code := []string{words[r.IntN(7)], words[r.IntN(7)], map[bool]string{true: "grouped"}[grouped]}
					codes[f.submit(students[r.IntN(3)], strings.Join(code, " ")).ID] = code
				}
			}
			fails := func(id int64, cases []string) bool {
				return slices.ContainsFunc(codes[id], func(word string) bool { return word == "own" || slices.Contains(cases, word) })
			}
			differing := 0
			for a, cases := range stood {
				work, err := a.Work(t.Context())
				if f.ok(err); grouped && a.Info.Parts[0].PartialCredit {
					cases = nil
				}
				for _, attempt := range work.Attempts {
					here, err := f.Store.Attempt(t.Context(), attempt.PartID, attempt.ID)
					f.ok(err)
					public, err := f.Store.Submission(t.Context(), attempt.ID)
					f.ok(err)
					failsHere, failsPublicly := fails(attempt.ID, cases), fails(attempt.ID, inForce())
					if (attempt.Outcome == classroom.Failed) != failsHere || (here.Result.Verdict != model.Accepted) != failsHere ||
						(public.Result.Verdict != model.Accepted) != failsPublicly || attempt.Differs != (failsHere != failsPublicly) {
						t.Fatalf("%q, with cases %q then and %q now, is %+v, %s here and %s on the site",
							codes[attempt.ID], cases, inForce(), attempt, here.Result.Verdict, public.Result.Verdict)
					}
					if attempt.Differs {
						differing++
					}
				}
			}
			if logged := f.Tables()["grade_effects"]; differing == 0 || len(logged) > 0 {
				t.Errorf("%d attempts differ from the site, and the log has %q", differing, logged)
			}
		})
	}
}

func TestPublishingDuringTheRejudgingFreezesTheGrades(t *testing.T) {
	f := scripted(t)
	student, earlier := f.solver("a too")
	c := newCourse(f, student)
	_, release := f.script.hold(grade.Meet)
	id := f.addCase("a")
	a := c.publish(false)
	before := c.grades(a)
	release()
	if f.rejectedBy(id, earlier); c.grades(a) != before || !strings.Contains(before, "player1,10") {
		t.Errorf("the grades were\n%s\nand are\n%s", before, c.grades(a))
	}
	f.edit(slug, "cases: 4", "cases: 5")
	if c.grades(a) != before {
		t.Errorf("rejudging brought the case in:\n%s", c.grades(a))
	}
}

func TestAStudentIsToldWhyTheVerdictsDiffer(t *testing.T) {
	f := scripted(t)
	student := f.User("student")
	c := newCourse(f, &student.User)
	old := f.addCase("old")
	a := c.publish(true)
	f.takeBack(old)
	f.addCase("new")

	passes := f.submit(&student.User, "old").ID
	student.Get(c.address(a)).Says("passes on the site, but fails a case from a challenge", "5 / 10")
	student.Get(fmt.Sprintf("%s/parts/%d/submissions/%d", c.address(a), a.Info.Parts[0].ID, passes)).Says("Why it is not accepted", "Best(old)")
	fails := f.submit(&student.User, "new").ID
	student.Get(c.address(a)).Says("Here it counts as accepted", "10 / 10")
	student.Get(fmt.Sprintf("/problems/%s/submissions/%d", slug, fails)).Says("Wrong answer", "Here it counts as accepted", "The part stands at 10 / 10")
	c.teacher.Get(fmt.Sprintf("%s/parts/%d/submissions/%d", c.address(a), a.Info.Parts[0].ID, fails)).Says("Accepted").Lacks("Best(new)")

	_, target := f.solver("b")
	webtest.Want(t, "challenging during the assignment", webtest.Err(f.Challenges.Challenge(t.Context(), &student.User, target, "b")), fault.Forbidden)
}
