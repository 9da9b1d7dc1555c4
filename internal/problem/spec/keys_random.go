package spec

import (
	"cmp"
	"slices"
	"strings"
)

func (d *Decoder) random(into **Random) Shape {
	r, samples := &Random{}, defaultSamples
	return d.Object([]Key{
		{"checks", List(d, &r.Checks, maxChecks, d.check), "The statistics, each checked on every set."},
		{"sets", List(d, &r.Sets, maxSets, d.sampleSet), "The arguments to sample with."},
		{"samples", d.Integer(&samples, minSamples, maxSamples), "Calls for each set. The default is 6000."},
		{"noun", d.Line(&r.Noun, MaxTitle), "What the calls are, in the plural: games."},
	}, "checks").Then(func(l Literal) {
		*into = r
		r.Noun = cmp.Or(r.Noun, "calls")
		if len(r.Sets) == 0 {
			r.Sets = []SampleSet{{Key: l.Key + ".sets[0]"}}
		}
		total := 0
		for i := range r.Sets {
			r.Sets[i].Samples = cmp.Or(r.Sets[i].Samples, samples)
			total += r.Sets[i].Samples
		}
		if total > maxAllSamples {
			d.failAt(l.Position, "asks for %d samples in all; the limit is %d", total, maxAllSamples)
		}
		if len(r.Checks) == 0 && d.Has(l.Key+".checks") {
			d.failAt(l.Position, "needs at least one check")
		}
	})
}

func (d *Decoder) sampleSet(s *SampleSet) Shape {
	return d.Object([]Key{
		{"args", d.args(&s.Args), "One value for each parameter."},
		{"samples", d.Integer(&s.Samples, minSamples, maxSamples), "Calls for this set."},
	}).Then(func(l Literal) { s.Key = l.Key })
}

func (d *Decoder) check(c *Check) Shape {
	kind := func(k CheckKind, doc string) Key {
		return Key{string(k), d.expression(&c.Expr).Then(func(l Literal) {
			if c.Kind != "" {
				d.failAt(l.Position, "this check is already %q; start another with \"- \"", c.Kind)
			}
			c.Kind = k
		}), doc}
	}
	var independent []string
	direction := func(into *string) Shape { return Choice(d, into, "within", "between") }
	return d.Object([]Key{
		kind(Always, "A bool over the parameters and got that holds for every sample."),
		kind(Value, "A value that has the distribution uniform or weights."),
		kind(Each, "A slice whose every position has the distribution uniform or weights."),
		kind(Subset, "A slice of size distinct values of uniform, all such sets being equally likely."),
		kind(Proportion, "The share of successes in independent trials."),
		kind(Estimate, "A float between min and max, with a known mean and sd."),
		{"uniform", d.collection(&c.Uniform, ListLiteral, "array"), "Equally likely values: a list, or a Go slice."},
		{"weights", d.collection(&c.Weights, MapLiteral, "object"), "Values and their relative weights: a mapping, or a Go map."},
		{"size", d.expression(&c.Size), "How many values the subset holds."},
		{"trials", d.expression(&c.Trials), "How many trials one call makes."},
		{"chance", d.expression(&c.Chance), "The probability that one trial succeeds."},
		{"mean", d.expression(&c.Mean), "The estimate's expected value."},
		{"sd", d.expression(&c.SD), "The estimate's standard deviation."},
		{"min", d.expression(&c.Min), "The least possible estimate."},
		{"max", d.expression(&c.Max), "The greatest possible estimate."},
		{"independent", List(d, &independent, 2, direction), "between: successive calls. within: the positions of each."},
		{"when", d.expression(&c.When), "A bool over the parameters that limits the check to some arguments."},
		{"says", d.Line(&c.Says, MaxSentence), "The rule, what a value did (held the car), or the estimator's name."},
		{"label", d.Line(&c.Label, MaxTitle), "A value's name, with {} in its place: Face {}."},
	}).Then(func(l Literal) {
		c.Key = l.Key
		c.Within, c.Between = slices.Contains(independent, "within"), slices.Contains(independent, "between")
		if l.Kind == MapLiteral {
			d.checkKeysOfKind(c, l.Position)
		}
	})
}

// keysOfKind returns the keys that a kind of check needs, and those it may have.
func keysOfKind(kind CheckKind) (required, optional []string) {
	switch kind {
	case Value, Each:
		return nil, []string{"uniform", "weights", "independent", "label"}
	case Subset:
		return []string{"uniform", "size"}, []string{"independent", "label"}
	case Proportion:
		return []string{"trials", "chance"}, []string{"independent"}
	case Estimate:
		return []string{"mean", "sd", "min", "max"}, []string{"independent"}
	}
	return nil, nil
}

func (d *Decoder) checkKeysOfKind(c *Check, at Position) {
	if c.Kind == "" {
		d.failAt(at, "needs one of always, value, each, subset, proportion or estimate")
		return
	}
	required, optional := keysOfKind(c.Kind)
	for _, name := range strings.Fields("uniform weights size trials chance mean sd min max independent label") {
		key, needed := c.Key+"."+name, slices.Contains(required, name)
		if needed && !d.Has(key) {
			d.Fail(key, "this key is required with %q", c.Kind)
		} else if !needed && d.Has(key) && !slices.Contains(optional, name) {
			d.Fail(key, "this key has no meaning with %q", c.Kind)
		}
	}
	if (c.Kind == Value || c.Kind == Each) && d.Has(c.Key+".uniform") == d.Has(c.Key+".weights") {
		d.failAt(at, "needs exactly one of uniform and weights")
	}
	if c.Within && c.Kind != Each {
		d.Fail(c.Key+".independent", "within needs the positions of \"each\"")
	}
	if c.Label != "" && !strings.Contains(c.Label, "{}") {
		d.Fail(c.Key+".label", "needs {} where the value goes, as in \"Face {}\"")
	}
}
