package classroom

import "time"

// Outcome is how an attempt now stands, apart from its timing.
type Outcome int

// The outcomes.
const (
	// Waiting is code that has no verdict yet, or an answer that has no mark.
	Waiting Outcome = iota
	Failed
	// Credited is accepted code, or a marked answer.
	Credited
)

// Attempt is a submission of code, or one version of a written answer.
type Attempt struct {
	// ID is the submission's or the answer's.
	ID                int64
	StudentID, PartID int64
	ReceivedAt        time.Time
	Outcome           Outcome
	// Mark is what the teacher gave a written answer.
	Mark Points
}

// Work is everything from which an assignment's grades follow.
type Work struct {
	Assignment Assignment
	Students   []Student
	// Extensions are by student ID.
	Extensions map[int64]time.Time
	// Attempts are in the order that they were received, for each student and part.
	Attempts []Attempt
}

// Row is one student's grades on an assignment.
type Row struct {
	Student Student
	// Terms are the student's own, and Extension is zero unless they were given one.
	Terms     Terms
	Extension time.Time
	// Grades are in the order of the parts.
	Grades []Grade
}

// Grade is one student's standing on one part.
type Grade struct {
	Part   Part
	Points Points
	// Tries holds every attempt, oldest first.
	Tries []Try
	// Best is the credited attempt that earns most, the earliest among equals. It
	// is nil if there is none, and need not count: see its Timing.
	Best *Try
}

// Try is an attempt held against the terms.
type Try struct {
	Attempt
	Timing Timing
	// Penalty is a percentage, and Points is what is left after it.
	Penalty int
	Points  Points
}

// Rows grades every student.
func (w Work) Rows() []Row {
	type cell struct{ student, part int64 }
	attempts := map[cell][]Attempt{}
	for _, a := range w.Attempts {
		key := cell{a.StudentID, a.PartID}
		attempts[key] = append(attempts[key], a)
	}
	rows := make([]Row, len(w.Students))
	for i, student := range w.Students {
		row := Row{Student: student, Extension: w.Extensions[student.ID]}
		row.Terms = w.Assignment.Extended(row.Extension)
		for _, part := range w.Assignment.Parts {
			row.Grades = append(row.Grades, gradePart(part, attempts[cell{student.ID, part.ID}], row.Terms, w.Assignment.SetAt))
		}
		rows[i] = row
	}
	return rows
}

func gradePart(part Part, attempts []Attempt, terms Terms, setAt time.Time) Grade {
	g := Grade{Part: part, Tries: make([]Try, len(attempts))}
	for i, attempt := range attempts {
		try := &g.Tries[i]
		*try = weigh(attempt, part, terms, setAt)
		if try.Outcome == Credited && (g.Best == nil || try.beats(*g.Best)) {
			g.Best, g.Points = try, try.Points
		}
	}
	return g
}

func weigh(a Attempt, part Part, terms Terms, setAt time.Time) Try {
	if terms.FreshOnly && (setAt.IsZero() || a.ReceivedAt.Before(setAt)) {
		return Try{Attempt: a, Timing: TooEarly}
	}
	try := Try{Attempt: a, Timing: terms.TimingAt(a.ReceivedAt), Penalty: terms.PenaltyAt(a.ReceivedAt)}
	if a.Outcome == Credited {
		worth := part.Points
		if part.IsWritten() {
			worth = min(a.Mark, worth) // the part may have been made smaller since
		}
		try.Points = worth.less(try.Penalty)
	}
	return try
}

func (t Try) beats(other Try) bool {
	return t.Points > other.Points || t.Timing.Counts() && !other.Timing.Counts()
}
