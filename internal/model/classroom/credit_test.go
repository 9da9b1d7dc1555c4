package classroom

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model"
)

// passing is failed code that passes a group with this percentage of the weight.
func passing(after time.Duration, percent float64) Attempt {
	a := failed(after)
	a.Passed = &Passed{Visible: 1, VisibleTests: 1, Groups: []model.Group{
		{Name: "a", Weight: percent, Verdict: model.Accepted}, {Name: "b", Weight: 100 - percent, Verdict: model.WrongAnswer},
	}}
	return a
}

func TestPartialCredit(t *testing.T) {
	on, visible := Part{Problem: "p", PartialCredit: true}, Part{Problem: "p", PartialCredit: true, VisibleShare: 60}
	ungrouped := failed(0)
	ungrouped.Passed = &Passed{Visible: 3, VisibleTests: 4}
	for name, c := range map[string]struct {
		part          Part
		attempts      []Attempt
		want          string
		partial, done bool
	}{
		"turned off":                       {Part{Problem: "p"}, []Attempt{passing(0, 40)}, "0", false, false},
		"a group":                          {on, []Attempt{passing(0, 40)}, "4", true, false},
		"the best, not the sum or last":    {on, []Attempt{passing(-time.Hour, 70), passing(0, 30)}, "7", true, false},
		"late":                             {on, []Attempt{passing(time.Hour, 40)}, "3", true, false},
		"too late":                         {on, []Attempt{passing(9*Day, 40)}, "0", false, false},
		"more on time than all of it late": {on, []Attempt{passing(0, 80), solved(time.Hour)}, "8", true, true},
		"a solution wins a tie":            {on, []Attempt{passing(0, 75), solved(time.Hour)}, "7.5", false, true},
		"no groups":                        {on, []Attempt{ungrouped}, "0", false, false},
		"no groups, but visible tests":     {visible, []Attempt{ungrouped}, "4.5", true, false},
		"groups come before visible tests": {visible, []Attempt{passing(0, 0)}, "0", false, false},
	} {
		g := gradeOf(c.part, Terms{LateDays: 3, Penalty: 25}, 0, c.attempts)
		if g.Points.String() != c.want || g.IsPartial() != c.partial || g.IsDone() != c.done {
			t.Errorf("%s: %s points, partial %t, done %t; want %+v", name, g.Points, g.IsPartial(), g.IsDone(), c)
		}
	}
}

func TestGroupsAddUpToTheirShare(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		part, result := Part{PartialCredit: true, Problem: "p", Points: Points(r.Int64N(int64(MaxPoints)))}, model.Result{}
		groups := make([]model.Group, 1+r.IntN(20))
		for i := range groups {
			groups[i] = model.Group{Weight: float64(1 + r.IntN(9)), Verdict: []model.Verdict{model.Accepted, model.TimeLimit}[r.IntN(2)]}
		}
		result.SetGroups(groups)
		got := Attempt{Outcome: Failed, Passed: &Passed{Groups: groups}}.worth(part)
		if off := float64(got) - *result.Share*float64(part.Points); off < -0.501 || off > 0.501 {
			t.Fatalf("%v of %s points earn %s", groups, part.Points, got)
		}
	}
}

func TestAnOverrideIsFinalAndHeldBack(t *testing.T) {
	w := Work{
		Assignment: Assignment{Terms: Terms{Due: due, LateDays: 3, Penalty: 50}, SetAt: setAt, Parts: []Part{{Question: "Why?", Points: 10 * Point}}},
		Students:   []Student{{}},
		Attempts:   []Attempt{waiting(-time.Hour), marked(time.Hour, 6)},
		Overrides:  []Override{{Points: 12 * Point, SetAt: due.Add(Day)}},
	}
	if g := w.ForStudent().Rows()[0].Grades[0]; g.Points != 10*Point || g.Earned != 3*Point || g.IsLate() || len(g.ToMark()) > 0 {
		t.Errorf("the grade is %+v", g)
	}
	w.Assignment.HoldMarks = true
	if g := w.ForStudent().Rows()[0].Grades[0]; g.Points != 0 || g.HasPoints() || len(g.ToMark()) != 2 || w.Attempts[1].Mark == 0 {
		t.Errorf("while held, the grade is %+v", g)
	}
}

func TestWorkFromBeforePublishingIsOnTime(t *testing.T) {
	w := Work{
		Assignment: Assignment{Terms: Terms{Due: due, LateDays: 3, Penalty: 50}, SetAt: due.Add(Day), Parts: []Part{{Problem: "p", Points: 10 * Point}}},
		Students:   []Student{{ID: 0}, {ID: 1}},
		Attempts:   []Attempt{solved(time.Hour), {StudentID: 1, ReceivedAt: due.Add(Day), Outcome: Credited}},
	}
	if points := w.PointsByStudent(0); points[0] != 10*Point || points[1] != 5*Point {
		t.Errorf("the points are %v", points)
	}
	w.Assignment.ChargesEarlier = true
	if points := w.PointsByStudent(0); points[0] != 5*Point {
		t.Errorf("as an older judge published it, the points are %v", points)
	}
}
