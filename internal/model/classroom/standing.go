package classroom

import "slices"

// Counted reports whether the part has a credited attempt that came in time to count.
func (g Grade) Counted() bool { return g.Best != nil && g.Best.Timing.Counts() }

// IsDone reports whether the part was solved, or answered, in time to count.
func (g Grade) IsDone() bool { return g.Counted() || len(g.ToMark()) > 0 }

// IsLate reports whether the points come from a late attempt.
func (g Grade) IsLate() bool { return g.Best != nil && g.Best.Timing == Late }

// ToMark returns the versions of a written answer that the teacher has yet to
// mark: the last that was on time, and the last that was late.
func (g Grade) ToMark() []Try {
	if !g.Part.IsWritten() {
		return nil
	}
	var due []Try
	for i, try := range g.Tries {
		superseded := i+1 < len(g.Tries) && g.Tries[i+1].Timing == try.Timing
		if try.Outcome == Waiting && try.Timing.Counts() && !superseded {
			due = append(due, try)
		}
	}
	return due
}

// Judging reports whether code that could count still awaits its verdict.
func (g Grade) Judging() bool {
	return !g.Part.IsWritten() && slices.ContainsFunc(g.Tries, func(t Try) bool { return t.Outcome == Waiting && t.Timing.Counts() })
}

// Shown returns the one attempt that best stands for the part: the best, or else the last.
func (g Grade) Shown() (Try, bool) {
	switch {
	case g.Best != nil:
		return *g.Best, true
	case len(g.Tries) > 0:
		return g.Tries[len(g.Tries)-1], true
	}
	return Try{}, false
}

// Grade returns the student's grade on one of the assignment's parts.
func (r Row) Grade(part Part) Grade {
	for _, g := range r.Grades {
		if g.Part.ID == part.ID {
			return g
		}
	}
	return Grade{Part: part}
}

// Total returns the student's points.
func (r Row) Total() (total Points) {
	for _, g := range r.Grades {
		total += g.Points
	}
	return total
}

// Done counts the parts that are done.
func (r Row) Done() int { return r.count(Grade.IsDone) }

// LateParts counts the parts whose points come from a late attempt.
func (r Row) LateParts() int { return r.count(Grade.IsLate) }

// Unmarked counts the written parts that wait for the teacher.
func (r Row) Unmarked() int { return r.count(func(g Grade) bool { return len(g.ToMark()) > 0 }) }

func (r Row) count(is func(Grade) bool) (n int) {
	for _, g := range r.Grades {
		if is(g) {
			n++
		}
	}
	return n
}
