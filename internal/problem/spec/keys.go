package spec

import (
	"fmt"
	"slices"
	"strings"
)

// problem describes a whole problem file.
func (d *decoder) problem(p *Problem) shape {
	hint := func(into *string) shape { return d.filled(d.text(into)) }
	return d.object([]field{
		{"title", d.filled(d.line(&p.Title, maxTitle)), "The problem's name."},
		{"difficulty", choice(d, &p.Difficulty, Difficulties()...), "The author's estimate."},
		{"tags", d.tags(&p.Tags), "Words to filter the problem list by."},
		{"statement", d.filled(d.text(&p.Statement)), "Markdown, with $math$."},
		{"hints", list(d, &p.Hints, maxHints, hint), "Markdown texts that open one at a time."},
		{"author", d.line(&p.Author, maxTitle), "Who is credited."},
		{"added", d.date(&p.Added), "The date for the feed of new problems."},
		{"track", d.trackSlug(&p.Track), "The slug of a track. By default, the folder's."},
		{"order", d.integer(&p.Order, 0, maxOrder), "The problem's place in its track."},
		{"signature", d.text(&p.Signature), "The functions, methods and types that the solver declares, without bodies."},
		{"starter", d.text(&p.Starter), "The editor's first text."},
		{"provided", d.text(&p.Provided), "Declarations that the solver sees and may use."},
		{"helpers", d.text(&p.Helpers), "Declarations for tests, hidden from the solver."},
		{"driver", d.text(&p.Driver), "A function that takes each case's arguments and exercises the solver's code."},
		{"forbid", d.words(&p.Forbid, maxForbid), "Packages, functions, methods, builtins or keywords that a solution may not use."},
		{"require", d.words(&p.Require, maxForbid), "Packages, functions, methods, builtins or keywords that a solution must use."},
		{"tests", list(d, &p.Tests, maxTests, d.test), "The visible tests."},
		{"hidden", list(d, &p.Hidden, maxTests, d.test), "Edge cases that every submission meets."},
		{"generate", d.text(&p.Generate), "func Generate(r *rand.Rand), whose results are the arguments of one hidden case."},
		{"cases", d.integer(&p.Cases, 1, maxCases), "How many hidden cases to generate."},
		{"reference", d.expression(&p.Reference.Source), "A solution in Go, or the name of a built-in reference such as dice.HasTwoPair."},
		{"compare", d.compare(&p.Compare), "When a result counts as the wanted one."},
		{"checker", d.text(&p.Checker), "func Check(arguments..., results...) error, where many answers are right."},
		{"random", d.random(&p.Random), "The statistics of a random function."},
		{"limits", d.limits(&p.Limits), "Limits for one run of all cases."},
		{"fixed_answer", d.flag(&p.FixedAnswer), "A constant or a table of the visible tests is a fair solution."},
		{"solutions", d.solutions(p), "Code whose verdicts judge check proves."},
	}, "title", "difficulty", "statement")
}

func (d *decoder) tags(into *[]string) shape {
	var written []string
	return d.words(&written, maxTags).then(func(Literal) {
		for _, tag := range written {
			if tag = strings.ToLower(tag); !slices.Contains(*into, tag) {
				*into = append(*into, tag)
			}
		}
	})
}

func (d *decoder) trackSlug(into *string) shape {
	return d.line(into, maxSlug).then(func(Literal) { *into = TrackSlug(*into) })
}

func (d *decoder) test(t *Test) shape {
	want := shape{read: func(l Literal) { t.Want = new(d.data(l)) }}
	return d.object([]field{
		{"args", d.args(&t.Args), "One value for each parameter."},
		{"expr", d.expression(&t.Expr), "A Go expression over the solver's declarations, or with __ for the solver's expression."},
		{"want", want, "The result, or a list of several results."},
		{"name", d.line(&t.Name, maxTitle), "What the test is about."},
	}).then(func(l Literal) { t.Key = l.Key })
}

func (d *decoder) args(into *[]Literal) shape {
	return shape{func(l Literal) {
		if l.Kind != ListLiteral && l.Kind != NullLiteral {
			d.failAt(l.Position, "must be a list with one value for each parameter, such as [%s]", abbreviate(l.String()))
			return
		}
		*into = d.data(l).Items
	}, schema{Type: []string{"array"}}}
}

// data returns a copy of a test's value in which every part knows its key.
func (d *decoder) data(l Literal) Literal {
	l.Items = slices.Clone(l.Items)
	lines := map[string]int{}
	for i, item := range l.Items {
		if l.Kind == ListLiteral {
			item.Key = fmt.Sprintf("%s[%d]", l.Key, i)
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
	return l
}

func (d *decoder) compare(c *Compare) shape {
	var order, errs string
	return d.object([]field{
		{"relative", d.tolerance(&c.Relative, maxRelative), "Floats match within this share of the wanted value. The default is 1e-9."},
		{"absolute", d.tolerance(&c.Absolute, maxAbsolute), "Floats also match within this distance."},
		{"order", choice(d, &order, "exact", "any", "any_deep"), "Whether the order of a result's elements matters, and that of nested slices."},
		{"errors", choice(d, &errs, "any", "message"), "Whether any error will do, or its message must match."},
	}).then(func(Literal) {
		c.AnyOrderDeep = order == "any_deep"
		c.AnyOrder = order == "any" || c.AnyOrderDeep
		c.ErrorMessages = errs == "message"
	})
}

func (d *decoder) limits(l *Limits) shape {
	return d.object([]field{
		{"cpu", d.duration(&l.CPU, minCPU, maxCPU), "Processor time, such as 2s."},
		{"memory", d.size(&l.Memory, minMemory, maxMemory), "Memory, such as 256MiB."},
		{"output", d.size(&l.Output, minOutput, maxOutput), "What a solution may print, such as 64KiB."},
	})
}

func (d *decoder) solutions(p *Problem) shape {
	accepted := func(s *Solution) shape { return d.solution(s) }
	rejected := func(s *Solution) shape {
		verdicts := choice(d, &s.Verdict, "wrong_answer", "compile_error", "forbidden",
			"runtime_error", "time_limit", "memory_limit", "output_limit")
		return d.solution(s, field{"verdict", verdicts, "How it must fail."})
	}
	return d.object([]field{
		{"accepted", list(d, &p.Accepted, maxSolutions, accepted), "Solutions that must pass."},
		{"rejected", list(d, &p.Rejected, maxSolutions, rejected), "Typical mistakes and cheats, which must fail."},
	})
}

// solution is Go code, alone or in a mapping.
func (d *decoder) solution(s *Solution, more ...field) shape {
	code := d.expression(&s.Code).then(func(l Literal) { s.Key = l.Key })
	described := d.object(append([]field{
		{"code", code, "The solution in Go."},
		{"why", d.line(&s.Why, maxSentence), "Its style, or its mistake."},
	}, more...), "code")
	return shape{func(l Literal) {
		if l.Kind != MapLiteral {
			code.read(l)
		} else if len(l.Items) > 0 && strings.ContainsAny(l.Items[0].Text, "({") {
			d.failAt(l.Position, "must be Go code, but YAML reads it as a mapping; %s", quoteAdvice)
		} else {
			described.read(l)
		}
	}, schema{AnyOf: []schema{code.schema, described.schema}}}
}
