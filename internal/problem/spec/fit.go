package spec

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/fore-judge/fore/internal/lang/value"
)

// FitArgs gives a test's or sample set's arguments the types of sig's
// parameters. The key is the test's. The error is Faults.
func (p *Problem) FitArgs(key string, args []Literal, sig value.Signature) ([]value.Value, error) {
	if len(args) != len(sig.Params) {
		return nil, Faults{p.Fault(key+".args", fmt.Sprintf("%s takes %s, but the list has %d%s",
			p.Target, describeFields(sig.Params, "argument"), len(args), listHint(sig.Params)))}
	}
	return p.fitEach(args, sig.Params)
}

// FitWant gives a wanted value the types of sig's results. Several results are
// written as a list. The error is Faults.
func (p *Problem) FitWant(want Literal, sig value.Signature) ([]value.Value, error) {
	if len(sig.Results) == 1 {
		return p.fitEach([]Literal{want}, sig.Results)
	}
	if want.Kind != ListLiteral || len(want.Items) != len(sig.Results) {
		message := "must be a list of " + describeFields(sig.Results, "result")
		return nil, Faults{{File: p.File, Position: want.Position, Message: message}}
	}
	return p.fitEach(want.Items, sig.Results)
}

// Fit gives one literal a type. The error is Faults.
func (p *Problem) Fit(l Literal, t value.Type) (value.Value, error) {
	f := fitter{file: p.File}
	v := f.fit(l, t)
	return v, f.faults.Err()
}

func (p *Problem) fitEach(literals []Literal, fields []value.Field) ([]value.Value, error) {
	f := fitter{file: p.File}
	values := make([]value.Value, len(literals))
	for i, l := range literals {
		values[i] = f.fit(l, fields[i].Type)
	}
	return values, f.faults.Err()
}

func describeFields(fields []value.Field, noun string) string {
	if len(fields) == 0 {
		return "no " + noun + "s"
	}
	if len(fields) > 1 {
		noun += "s"
	}
	parts := make([]string, len(fields))
	for i, field := range fields {
		parts[i] = strings.TrimSpace(field.Name + " " + field.Type.Name())
	}
	return fmt.Sprintf("%d %s (%s)", len(fields), noun, strings.Join(parts, ", "))
}

// listHint catches the commonest slip: args: [1, 2, 3] for one slice.
func listHint(params []value.Field) string {
	if len(params) == 1 && params[0].Type.Form() == value.SliceForm {
		return "; a slice needs its own brackets, as in [[1, 2]]"
	}
	return ""
}

// maxFitParts bounds the value that one literal stands for: an omitted field
// may be a huge array, and a pointer type may point at itself.
const maxFitParts = 1 << 18

type fitter struct {
	file   string
	faults Faults
	parts  int
}

func (f *fitter) fail(l Literal, format string, args ...any) value.Value {
	if len(f.faults) < maxFaults {
		f.faults = append(f.faults, Fault{File: f.file, Position: l.Position, Message: fmt.Sprintf(format, args...)})
	}
	return value.Value{}
}

func (f *fitter) mismatch(l Literal, t value.Type, advice string) value.Value {
	return f.fail(l, "%s does not fit %s%s", l.describe(), t.Name(), cmp.Or(whyNot(l, t), advice))
}

// spend counts one part, and reports whether the value may still grow.
func (f *fitter) spend(l Literal) bool {
	if f.parts++; f.parts == maxFitParts {
		f.fail(l, "the value has more than %d parts", maxFitParts)
	}
	return f.parts < maxFitParts
}

func (f *fitter) fit(l Literal, t value.Type) value.Value {
	if !f.spend(l) {
		return value.Value{}
	}
	switch t.Form() {
	case value.BoolForm:
		if l.Kind != BoolLiteral {
			return f.mismatch(l, t, "; write true or false")
		}
		return value.OfBool(strings.EqualFold(l.Text, "true"))
	case value.IntForm, value.UintForm:
		if t.IsDuration() {
			return f.duration(l, t)
		}
		return f.integer(withMinus(l), t)
	case value.TimeForm:
		return f.time(l, t)
	case value.BigIntForm, value.BigRatForm:
		return f.big(withMinus(l), t)
	case value.FloatForm:
		return f.float(withMinus(l), t)
	case value.ComplexForm:
		return f.complex(l, t)
	case value.StringForm:
		return f.string(l, t)
	case value.SliceForm, value.ArrayForm:
		return f.list(l, t)
	case value.MapForm:
		return f.mapping(l, t)
	case value.StructForm:
		return f.structure(l, t)
	case value.PointerForm:
		if isNil(l) {
			return value.Value{}
		}
		return value.OfPointer(f.fit(l, t.Elem()))
	case value.ErrorForm:
		return f.error(l, t)
	}
	return f.dynamic(l, t)
}
