package classroom

import (
	"testing"
	"time"
)

var (
	due   = time.Date(2027, 3, 15, 23, 59, 0, 0, time.UTC)
	setAt = due.Add(-7 * Day)
)

func solved(after time.Duration) Attempt {
	return Attempt{ReceivedAt: due.Add(after), Outcome: Credited}
}
func failed(after time.Duration) Attempt  { return Attempt{ReceivedAt: due.Add(after), Outcome: Failed} }
func waiting(after time.Duration) Attempt { return Attempt{ReceivedAt: due.Add(after)} }

func marked(after time.Duration, mark Points) Attempt {
	return Attempt{ReceivedAt: due.Add(after), Outcome: Credited, Mark: mark * Point}
}

func gradeOf(part Part, terms Terms, extension time.Duration, attempts []Attempt) Grade {
	terms.Due, part.Points = due, 10*Point
	w := Work{Assignment: Assignment{Terms: terms, SetAt: setAt, Parts: []Part{part}}, Students: []Student{{}}, Attempts: attempts}
	if extension != 0 {
		w.Extensions = map[int64]time.Time{0: due.Add(extension)}
	}
	return w.Rows()[0].Grades[0]
}

func TestPointsForCode(t *testing.T) {
	flat, daily := Terms{LateDays: 3, Penalty: 25}, Terms{LateDays: 5, Penalty: 30, Daily: true}
	for name, c := range map[string]struct {
		terms     Terms
		extension time.Duration
		attempts  []Attempt
		want      string
		late      bool
	}{
		"nothing":                              {flat, 0, nil, "0", false},
		"at the deadline":                      {flat, 0, []Attempt{solved(0)}, "10", false},
		"a millisecond late":                   {flat, 0, []Attempt{solved(time.Millisecond)}, "7.5", true},
		"as the late days end":                 {flat, 0, []Attempt{solved(3 * Day)}, "7.5", true},
		"after the late days":                  {flat, 0, []Attempt{solved(3*Day + time.Millisecond)}, "0", false},
		"no late days":                         {Terms{}, 0, []Attempt{solved(time.Second)}, "0", false},
		"wrong on time, right late":            {flat, 0, []Attempt{failed(-time.Hour), solved(time.Hour)}, "7.5", true},
		"right on time, then golfed late":      {flat, 0, []Attempt{solved(-time.Hour), solved(time.Hour), failed(2 * time.Hour)}, "10", false},
		"not judged yet":                       {flat, 0, []Attempt{waiting(-time.Hour)}, "0", false},
		"one whole day late":                   {daily, 0, []Attempt{solved(Day)}, "7", true},
		"a second day begun":                   {daily, 0, []Attempt{solved(Day + time.Millisecond)}, "4", true},
		"a penalty stops at everything":        {daily, 0, []Attempt{solved(4 * Day)}, "0", true},
		"within an extension":                  {flat, 2 * Day, []Attempt{solved(Day)}, "10", false},
		"late days follow an extension":        {daily, 5 * Day, []Attempt{solved(6 * Day)}, "7", true},
		"the deadline has passed an extension": {flat, -Day, []Attempt{solved(-time.Hour)}, "10", false},
		"solved before it was set":             {flat, 0, []Attempt{solved(-30 * Day)}, "10", false},
		"where that is ignored":                {Terms{FreshOnly: true}, 0, []Attempt{solved(-30 * Day)}, "0", false},
		"and submitted again":                  {Terms{FreshOnly: true}, 0, []Attempt{solved(-30 * Day), solved(-7 * Day)}, "10", false},
	} {
		g := gradeOf(Part{Problem: "p"}, c.terms, c.extension, c.attempts)
		if g.Points.String() != c.want || g.IsLate() != c.late {
			t.Errorf("%s: %s points and late is %t, want %s and %t", name, g.Points, g.IsLate(), c.want, c.late)
		}
	}
}

func TestPointsForWrittenAnswers(t *testing.T) {
	for name, c := range map[string]struct {
		attempts []Attempt
		want     string
		toMark   int
	}{
		"only the last version on time waits": {[]Attempt{waiting(-2 * time.Hour), waiting(-time.Hour)}, "0", 1},
		"a late version waits beside it":      {[]Attempt{waiting(-time.Hour), waiting(time.Hour), waiting(2 * time.Hour)}, "0", 2},
		"a version that is too late does not": {[]Attempt{marked(-time.Hour, 6), waiting(9 * Day)}, "6", 0},
		"a change after marking waits":        {[]Attempt{marked(-2*time.Hour, 6), waiting(-time.Hour)}, "6", 1},
		"the penalty comes off the mark":      {[]Attempt{marked(time.Hour, 9)}, "6.75", 0},
		"better late":                         {[]Attempt{marked(-time.Hour, 6), marked(time.Hour, 10)}, "7.5", 0},
		"better on time":                      {[]Attempt{marked(-time.Hour, 8), marked(time.Hour, 10)}, "8", 0},
		"the part has shrunk below its mark":  {[]Attempt{marked(0, 15)}, "10", 0},
	} {
		g := gradeOf(Part{Question: "Why?"}, Terms{LateDays: 3, Penalty: 25}, 0, c.attempts)
		if g.Points.String() != c.want || len(g.ToMark()) != c.toMark {
			t.Errorf("%s: %s points and %d to mark, want %s and %d", name, g.Points, len(g.ToMark()), c.want, c.toMark)
		}
	}
}

func TestParsePoints(t *testing.T) {
	for text, want := range map[string]Points{"7": 700, " 7.5 ": 750, "7,25": 725, ".5": 50, "0": 0, "10.": 1000, "0.07": 7} {
		if got, err := ParsePoints(text, 10*Point); err != nil || got != want {
			t.Errorf("%q: got %d, %v; want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"", ".", "-1", "+1", "10.01", "1,000", "1e1", "NaN", "1.2.3", "1.-5", "99999999999999999999"} {
		if got, err := ParsePoints(text, 10*Point); err == nil {
			t.Errorf("%q was read as %s", text, got)
		}
	}
}

func TestCleanText(t *testing.T) {
	if got, err := Title.Clean("\ufeff  Week\r\n 1\x1b "); got != "Week 1" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if got, err := Answer.Clean("One.\r\n\r\n\tTwo.\r\n"); got != "One.\n\n\tTwo." || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := Answer.Clean(" \r\n"); err == nil {
		t.Error("an empty answer was accepted")
	}
}
