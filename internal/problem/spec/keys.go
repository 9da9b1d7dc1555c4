package spec

import (
	"slices"
	"strings"
)

const (
	kindKey     = "kind"
	maxFormerly = 20
)

// problem describes a whole problem file: of p's Kind, or else one that names none.
func (f Format) problem(d *Decoder, p *Problem) Shape {
	own := d.callKeys(p)
	if p.Kind != nil {
		own = p.Kind.Keys(d, p)
	}
	return d.Object(slices.Concat(f.commonKeys(d, p), own), "title", "difficulty", "statement")
}

// commonKeys are those of every kind of problem.
func (f Format) commonKeys(d *Decoder, p *Problem) []Key {
	hint := func(into *string) Shape { return d.Filled(d.prose(into)) }
	return []Key{
		{"title", d.Filled(d.Line(&p.Title, MaxTitle)), "The problem's name."},
		{kindKey, Choice(d, new(string), f.Names()...), "What the solver writes, and how it is graded. A function, a blank or a random function needs none."},
		{"difficulty", Choice(d, &p.Difficulty, Difficulties()...), "The author's estimate."},
		{"par", d.Integer(&p.Par, 1, maxPar), "The golf score of a clear, idiomatic solution. By default, that of the first accepted solution, or else of the reference."},
		{"tags", d.tags(&p.Tags), "Words to filter the problem list by."},
		{"statement", d.Filled(d.prose(&p.Statement)), "Markdown, with $math$."},
		{"hints", List(d, &p.Hints, MaxHints, hint), "Markdown texts that open one at a time."},
		{"author", d.Line(&p.Author, MaxTitle), "Who is credited."},
		{"source", d.prose(&p.Source), "Where the problem comes from, as Markdown."},
		{"license", d.Line(&p.License, MaxSentence), "The terms on which it may be used."},
		{"added", d.date(&p.Added), "The date for the feed of new problems."},
		{"track", d.trackSlug(&p.Track), "The slug of a track. By default, the folder's."},
		{"order", d.Integer(&p.Order, 0, maxOrder), "The problem's place in its track."},
		{"formerly", List(d, &p.Formerly, maxFormerly, d.slug), "Slugs that the problem has had. Its solves and comments follow it, and those addresses redirect."},
		{"starter", d.Code(&p.Starter), "The editor's first text."},
		{"provided", d.Code(&p.Provided), "Declarations that the solver sees and may use."},
		{"forbid", d.Words(&p.Forbid, maxForbid), "Packages, functions, methods, builtins or keywords that a solution may not use, or a whole job: sorting, extremes, parsing, timers or loops."},
		{"require", d.Words(&p.Require, maxForbid), "Packages, functions, methods, builtins or keywords that must run in a solution."},
		{"groups", List(d, &p.Groups, MaxGroups, d.group), "Named groups of tests, each worth a share of the credit."},
		{"limits", d.limits(&p.Limits), "Limits for one run of all cases, or for each case of a program."},
		{"solutions", d.solutions(p), "Code whose verdicts judge check proves."},
	}
}

// CallKeys returns the keys of a problem that is graded by calling a function, less those named.
func (d *Decoder) CallKeys(p *Problem, except ...string) []Key {
	return slices.DeleteFunc(d.callKeys(p), func(k Key) bool { return slices.Contains(except, k.Name) })
}

func (d *Decoder) callKeys(p *Problem) []Key {
	return append([]Key{
		{"signature", d.Code(&p.Signature), "The functions, methods and types that the solver declares, without bodies."},
		{"helpers", d.Code(&p.Helpers), "Declarations for tests, hidden from the solver."},
		{"driver", d.Code(&p.Driver), "A function that takes each case's arguments and exercises the solver's code."},
		{"changes", d.Words(&p.Changes, maxChanges), "The parameters that the function changes in place. Their values afterwards follow its results."},
		{"prints", d.Flag(&p.Prints), "What the function prints is its last result."},
		{"tests", List(d, &p.Tests, maxTests, d.test), "The visible tests."},
		{"hidden", List(d, &p.Hidden, maxTests, d.test), "Edge cases that every submission meets."},
		{"generate", d.Code(&p.Generate), "func Generate(r *rand.Rand), whose results are the arguments of one hidden case."},
		{"cases", d.Integer(&p.Cases, 1, maxCases), "How many hidden cases to generate."},
		{"reference", d.expression(&p.Reference.Source), "A solution in Go, or the name of a built-in reference such as dice.HasTwoPair."},
		{"compare", d.compare(&p.Compare), "When a result counts as the wanted one."},
		{"checker", d.Code(&p.Checker), "func Check(arguments..., results...) error, where many answers are right."},
		{"random", d.random(&p.Random), "The statistics of a random function."},
		d.LeakKey(p),
		{"fixed_answer", d.Flag(&p.FixedAnswer), "A constant or a table of the visible tests is a fair solution."},
	}, d.inputKeys(p)...)
}

// LeakKey is for the kinds whose solutions are called, and return.
func (d *Decoder) LeakKey(p *Problem) Key {
	return Key{"no_leaks", d.Flag(&p.NoLeaks), "A solution may leave no goroutine behind when a test ends."}
}

func (d *Decoder) tags(into *[]string) Shape {
	var written []string
	return d.Words(&written, MaxTags).Then(func(Literal) {
		for _, tag := range written {
			if tag = strings.ToLower(tag); !slices.Contains(*into, tag) {
				*into = append(*into, tag)
			}
		}
	})
}

func (d *Decoder) slug(into *string) Shape {
	return d.Text(into).Then(func(l Literal) {
		var err error
		if *into, err = Slug(*into); err != nil {
			d.failAt(l.Position, "%v", err)
		}
	})
}

func (d *Decoder) trackSlug(into *string) Shape {
	return d.Line(into, maxSlug).Then(func(Literal) { *into = TrackSlug(*into) })
}

func (d *Decoder) test(t *Test) Shape {
	want := Shape{func(l Literal) { t.Want = new(d.data(l)) }, func() schema { return schema{} }}
	return d.Object([]Key{
		{"args", d.args(&t.Args), "One value for each parameter."},
		{"expr", d.expression(&t.Expr), "A Go expression over the solver's declarations, or with __ for the solver's expression."},
		{"want", want, "The result, or a list of several results."},
		{"name", d.Line(&t.Name, MaxTitle), "What the test is about."},
		d.GroupKey(&t.Group),
		{"large", d.Flag(&t.Large), "Only compiled code meets this hidden test, with the whole limits for it alone."},
	}).Then(func(l Literal) { t.Key = l.Key })
}

func (d *Decoder) args(into *[]Literal) Shape {
	return Shape{func(l Literal) {
		if l.Kind != ListLiteral && l.Kind != NullLiteral {
			d.failAt(l.Position, "must be a list with one value for each parameter, such as [%s]%s", abbreviate(l.String()), firstAdvice(valueCauses, l.Text))
			return
		}
		*into = d.data(l).Items
	}, func() schema { return schema{Type: []string{"array"}} }}
}

// data returns a copy of a test's value in which every part knows its key.
func (d *Decoder) data(l Literal) Literal {
	l.Items = slices.Clone(l.Items)
	lines := map[string]int{}
	for i, item := range l.Items {
		if l.Kind == ListLiteral {
			item.Key = itemKey(l.Key, i)
		} else {
			item.Key = childKey(l.Key, abbreviate(l.Items[i-i%2].Text))
		}
		if l.Kind == MapLiteral && i%2 == 0 {
			if first, repeated := lines[item.String()]; repeated {
				d.failAt(item.Position, "duplicate key; it is already set on line %d", first)
			}
			lines[item.String()] = item.Line
		}
		l.Items[i] = d.data(item)
	}
	d.doubtValue(l)
	return l
}

func (d *Decoder) compare(c *Compare) Shape {
	var order, errs string
	return d.Object([]Key{
		{"relative", d.Tolerance(&c.Relative, MaxRelative), "Floats match within this share of the wanted value. The default is 1e-9."},
		{"absolute", d.Tolerance(&c.Absolute, MaxAbsolute), "Floats also match within this distance."},
		{"order", Choice(d, &order, "exact", "any", "any_deep"), "Whether the order of a result's elements matters, and that of nested slices."},
		{"errors", Choice(d, &errs, "any", "message"), "Whether any error will do, or its message must match."},
	}).Then(func(Literal) {
		c.AnyOrderDeep = order == "any_deep"
		c.AnyOrder = order == "any" || c.AnyOrderDeep
		c.ErrorMessages = errs == "message"
	})
}

func (d *Decoder) limits(l *Limits) Shape {
	return d.Object([]Key{
		{"cpu", d.duration(&l.CPU, MinCPU, MaxCPU), "Processor time, such as 2s."},
		{"memory", d.size(&l.Memory, MinMemory, MaxMemory), "Memory, such as 256MiB."},
		{"output", d.size(&l.Output, minOutput, MaxOutput), "What a solution may print, such as 64KiB."},
	})
}

func (d *Decoder) solutions(p *Problem) Shape {
	accepted := func(s *Solution) Shape { return d.solution(s) }
	rejected := func(s *Solution) Shape {
		verdicts := Choice(d, &s.Verdict, "wrong_answer", "compile_error", "forbidden",
			"runtime_error", "time_limit", "memory_limit", "output_limit")
		return d.solution(s, Key{"verdict", verdicts, "How it must fail."})
	}
	return d.Object([]Key{
		{"accepted", List(d, &p.Accepted, MaxSolutions, accepted), "Solutions that must pass."},
		{"rejected", List(d, &p.Rejected, MaxSolutions, rejected), "Typical mistakes and cheats, which must fail."},
	})
}

// solution is Go code, alone or in a mapping.
func (d *Decoder) solution(s *Solution, more ...Key) Shape {
	code := d.expression(&s.Code).Then(func(l Literal) { s.Key = l.Key })
	described := d.Object(append([]Key{
		{"code", code, "The solution in Go."},
		{"why", d.Line(&s.Why, MaxSentence), "Its style, or its mistake."},
	}, more...), "code")
	return Shape{func(l Literal) {
		if l.Kind != MapLiteral {
			code.read(l)
		} else if len(l.Items) > 0 && strings.ContainsAny(l.Items[0].Text, "({") {
			d.failAt(l.Position, "must be Go code, but YAML reads it as a mapping; %s", quoteAdvice)
		} else {
			described.read(l)
		}
	}, func() schema { return schema{AnyOf: []schema{code.schema(), described.schema()}} }}
}
