package classroom

import "time"

// Outcome is how an attempt now stands, apart from its timing.
type Outcome int

// The outcomes.
const (
	// Waiting is code that has no verdict yet or whose rejection awaits the compiler, or an answer that has no mark.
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
	// Passed is set for failed code, on a part with partial credit.
	Passed *Passed
	// Differs says that the code is accepted here and rejected on the site, or the other way round, since a
	// challenge's case has been added or taken back after the assignment was published.
	Differs bool
	// Rejudging says that the code is about to be judged again. Its verdict stands meanwhile.
	Rejudging bool
	// Comments counts those that the staff have made on its lines.
	Comments int
}

// Work is everything from which an assignment's grades follow.
type Work struct {
	Assignment Assignment
	Students   []Student
	// Extensions are by student ID.
	Extensions map[int64]time.Time
	// Attempts are in the order that they were received, for each student and part.
	Attempts  []Attempt
	Overrides []Override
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
	Part Part
	// Points are the Override's, if there is one, and otherwise what the attempts have Earned.
	Points, Earned Points
	Override       *Override
	// Tries holds every attempt, oldest first.
	Tries []Try
	// Best is the attempt that earns most, of those that are credited in whole or in part, and
	// the earliest among equals. It is nil if there is none, and need not count: see its Timing.
	Best *Try
}

// Try is an attempt held against the terms.
type Try struct {
	Attempt
	Timing Timing
	// Penalty is the percentage that comes off Worth, and Points is what is left.
	Penalty int
	Worth   Points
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
	overrides := map[cell]*Override{}
	for i, o := range w.Overrides {
		overrides[cell{o.StudentID, o.PartID}] = &w.Overrides[i]
	}
	rows := make([]Row, len(w.Students))
	for i, student := range w.Students {
		row := Row{Student: student, Extension: w.Extensions[student.ID]}
		row.Terms = w.Assignment.Extended(row.Extension)
		for _, part := range w.Assignment.Parts {
			key := cell{student.ID, part.ID}
			row.Grades = append(row.Grades, w.Assignment.grade(part, attempts[key], overrides[key], row.Terms))
		}
		rows[i] = row
	}
	return rows
}

func (a Assignment) grade(part Part, attempts []Attempt, override *Override, terms Terms) Grade {
	g := Grade{Part: part, Override: override, Tries: make([]Try, len(attempts))}
	for i, attempt := range attempts {
		try := &g.Tries[i]
		*try = a.weigh(attempt, part, terms)
		if (try.Outcome == Credited || try.IsPartial()) && (g.Best == nil || try.beats(*g.Best)) {
			g.Best, g.Earned = try, try.Points
		}
	}
	if g.Points = g.Earned; override != nil {
		g.Points = min(override.Points, part.Points) // the part may have been made smaller since
	}
	return g
}

func (a Assignment) weigh(attempt Attempt, part Part, terms Terms) Try {
	try := Try{Attempt: attempt, Worth: attempt.worth(part)}
	switch earlier := a.IsDraft() || attempt.ReceivedAt.Before(a.SetAt); {
	case earlier && terms.FreshOnly:
		try.Timing = TooEarly
		return try
	case earlier && !a.ChargesEarlier:
		try.Timing = OnTime
	default:
		try.Timing, try.Penalty = terms.TimingAt(attempt.ReceivedAt), terms.PenaltyAt(attempt.ReceivedAt)
	}
	try.Points = try.Worth.less(try.Penalty)
	return try
}

// IsPartial reports whether the attempt is code that failed, and yet is worth something.
func (t Try) IsPartial() bool { return t.Outcome == Failed && t.Worth > 0 }

func (t Try) beats(other Try) bool {
	switch {
	case t.Points != other.Points:
		return t.Points > other.Points
	case t.Timing.Counts() != other.Timing.Counts():
		return t.Timing.Counts()
	}
	return other.IsPartial() && !t.IsPartial()
}
