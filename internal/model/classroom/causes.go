package classroom

import (
	"cmp"
	"math"
	"slices"

	"github.com/fore-judge/fore/internal/model"
)

// A Cause is the failures on one part that seem to come from one bug.
type Cause struct {
	// Example is the one that is easiest to read.
	Example Failure
	// StudentIDs are in the order in which they first met it.
	StudentIDs  []int64
	Submissions int

	// chart is that of the first failure, against which later ones are held.
	chart *model.Chart
}

// Causes groups one part's failures, the cause that most students have met first.
func Causes(failures []Failure) []Cause {
	var causes []Cause
	byKey := map[string][]int{}
	for _, f := range failures {
		key := f.key()
		at := slices.IndexFunc(byKey[key], func(i int) bool { return sameChances(causes[i].chart, f.Test.Chart) })
		if at < 0 {
			at, byKey[key] = len(byKey[key]), append(byKey[key], len(causes))
			causes = append(causes, Cause{Example: f, chart: f.Test.Chart})
		}
		causes[byKey[key][at]].add(f)
	}
	slices.SortStableFunc(causes, func(a, b Cause) int {
		return cmp.Or(cmp.Compare(len(b.StudentIDs), len(a.StudentIDs)), cmp.Compare(b.Submissions, a.Submissions))
	})
	return causes
}

func (f Failure) key() string {
	if f.Unsteady {
		return "unsteady"
	}
	return cmp.Or(f.Behaviour.Digest, f.symptom)
}

func (c *Cause) add(f Failure) {
	if c.Submissions++; !slices.Contains(c.StudentIDs, f.StudentID) {
		c.StudentIDs = append(c.StudentIDs, f.StudentID)
	}
	if cmp.Or(cmp.Compare(len(f.Test.Call), len(c.Example.Test.Call)), cmp.Compare(len(f.Code), len(c.Example.Code))) < 0 {
		c.Example = f
	}
}

// apart is the number of standard errors by which two counts must differ to have different causes.
const apart = 5

// sameChances reports whether two charts could have come from one random function. A long chart
// shows only the outcomes around its fault, so each one's fault must be among the other's bars.
func sameChances(a, b *model.Chart) bool {
	if a == nil || b == nil {
		return a == b
	}
	return faultIsIn(a, b) && faultIsIn(b, a) && !slices.ContainsFunc(a.Bars, func(bar model.Bar) bool {
		other, shared := barOf(b, bar.Label)
		n, m := float64(a.Samples), float64(b.Samples)
		pooled := float64(bar.Observed+other.Observed) / (n + m)
		return shared && math.Abs(float64(bar.Observed)/n-float64(other.Observed)/m) > apart*math.Sqrt(pooled*(1/n+1/m))
	})
}

func faultIsIn(a, b *model.Chart) bool {
	faulty := false
	for _, bar := range a.Bars {
		if _, shared := barOf(b, bar.Label); bar.Failed && shared {
			return true
		}
		faulty = faulty || bar.Failed
	}
	return !faulty
}

func barOf(chart *model.Chart, label string) (model.Bar, bool) {
	if at := slices.IndexFunc(chart.Bars, func(bar model.Bar) bool { return bar.Label == label }); at >= 0 {
		return chart.Bars[at], true
	}
	return model.Bar{}, false
}
