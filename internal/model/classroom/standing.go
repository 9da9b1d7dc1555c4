package classroom

import (
	"cmp"
	"slices"
)

// Counted reports whether the part has an attempt that is credited, in whole or in part, and came in time to count.
func (g Grade) Counted() bool { return g.Best != nil && g.Best.Timing.Counts() }

// HasPoints reports whether the part's points are a grade, even if they are 0, and not for want of one.
func (g Grade) HasPoints() bool { return g.Counted() || g.Override != nil }

// IsPartial reports whether the points come from code that is not accepted.
func (g Grade) IsPartial() bool { return g.Override == nil && g.Counted() && g.Best.IsPartial() }

// IsDone reports whether the part was solved, or answered, in time to count, or was given all its points.
func (g Grade) IsDone() bool {
	return g.Override != nil && g.Points == g.Part.Points ||
		slices.ContainsFunc(g.Tries, func(t Try) bool { return t.Timing.Counts() && (t.Outcome == Credited || g.Part.IsWritten()) })
}

// IsLate reports whether the points come from a late attempt.
func (g Grade) IsLate() bool { return g.Override == nil && g.Best != nil && g.Best.Timing == Late }

// Latest returns the versions of a written answer that are there to be marked: the last that
// was on time, and the last that was late.
func (g Grade) Latest() []Try {
	if !g.Part.IsWritten() {
		return nil
	}
	var latest []Try
	for i, try := range g.Tries {
		superseded := i+1 < len(g.Tries) && g.Tries[i+1].Timing == try.Timing
		if try.Timing.Counts() && !superseded {
			latest = append(latest, try)
		}
	}
	return latest
}

// ToMark returns those of the Latest that have no mark, and that no override has dealt with since.
func (g Grade) ToMark() []Try {
	return slices.DeleteFunc(g.Latest(), func(t Try) bool {
		return t.Outcome != Waiting || g.Override != nil && !t.ReceivedAt.After(g.Override.SetAt)
	})
}

// Rejudging counts the submissions that are about to be judged again.
func (g Grade) Rejudging() (n int) {
	for _, try := range g.Tries {
		if try.Rejudging {
			n++
		}
	}
	return n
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

// Counts reports whether an attempt is the one that the part's points come from.
func (g Grade) Counts(try Try) bool { return g.Override == nil && g.Counted() && g.Best.ID == try.ID }

// Versions returns those of a written answer that a marker needs to see, newest first: the Latest, and
// the best. With neither, it is the last, which came too late.
func (g Grade) Versions() []Try {
	versions := g.Latest()
	shown, ok := g.Shown()
	if ok && (g.Best != nil || len(versions) == 0) && !slices.ContainsFunc(versions, func(t Try) bool { return t.ID == shown.ID }) {
		versions = append(versions, shown)
	}
	slices.SortFunc(versions, func(a, b Try) int { return cmp.Compare(b.ID, a.ID) })
	return versions
}
