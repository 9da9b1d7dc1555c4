package chance

import (
	"fmt"
	"slices"

	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Term is one of a check's expressions over the parameters alone. Its Name is
// its key in the problem file.
type Term struct{ Name, Expr string }

// Terms lists those that a check has.
func Terms(c spec.Check) []Term {
	return slices.DeleteFunc([]Term{
		{"uniform", c.Uniform}, {"weights", c.Weights}, {"size", c.Size}, {"trials", c.Trials},
		{"chance", c.Chance}, {"mean", c.Mean}, {"sd", c.SD}, {"min", c.Min}, {"max", c.Max},
	}, func(t Term) bool { return t.Expr == "" })
}

// CheckObserved reports whether t suits a check's first expression.
func CheckObserved(c spec.Check, t value.Type) error {
	switch c.Kind {
	case spec.Always:
		return need(t.Form() == value.BoolForm, "a bool", t)
	case spec.Each, spec.Subset:
		return need(isList(t), "a slice", t)
	case spec.Proportion, spec.Estimate:
		return need(isNumber(t), "a number", t)
	}
	return nil
}

// CheckTerm reports whether t suits the named term, given the type that passed CheckObserved.
func CheckTerm(c spec.Check, observed value.Type, name string, t value.Type) error {
	switch name {
	case "uniform":
		outcome := outcomeType(c, observed)
		return need(isList(t) && compare.SameShape(t.Elem(), outcome), "a []"+outcome.Name(), t)
	case "weights":
		outcome := outcomeType(c, observed)
		fits := t.Form() == value.MapForm && compare.SameShape(t.Key(), outcome) && isNumber(t.Elem())
		return need(fits, "a map from "+outcome.Name()+" to a number", t)
	case "size", "trials":
		return need(isNumber(t) && t.Form() != value.FloatForm, "an integer", t)
	}
	return need(isNumber(t), "a number", t)
}

func need(fits bool, wanted string, t value.Type) error {
	if fits {
		return nil
	}
	return fmt.Errorf("must be %s, but has type %s", wanted, t.Name())
}

func outcomeType(c spec.Check, observed value.Type) value.Type {
	if c.Kind == spec.Value {
		return observed
	}
	return observed.Elem()
}

func isList(t value.Type) bool { return t.Form() == value.SliceForm || t.Form() == value.ArrayForm }

func isNumber(t value.Type) bool {
	return t.Form() == value.IntForm || t.Form() == value.UintForm || t.Form() == value.FloatForm
}
