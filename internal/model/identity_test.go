package model

import (
	"maps"
	"strings"
	"testing"
)

// file takes a slug, then the version, title, statement and signature.
func file(text string, formerly ...string) Listing {
	f := strings.Fields(text)
	return Listing{ProblemInfo: ProblemInfo{Slug: f[0], Version: f[1]}, Traits: Traits{f[2], f[3], f[4]}, Formerly: formerly}
}

func proposed(id int64, l Listing) Listing {
	l.ProposalID = id
	return l
}

func TestRecognise(t *testing.T) {
	a := file("a 1 1 1 1")
	served, gone := []KnownProblem{{Listing: a, Served: true}}, []KnownProblem{{Listing: a}}
	live := []KnownProblem{{Listing: proposed(7, a), Served: true}}
	type was = map[string]string
	for name, test := range map[string]struct {
		known    []KnownProblem
		listings []Listing
		want     was
	}{
		"rewritten in place":           {served, []Listing{file("a 2 2 2 1")}, was{"a": "a"}},
		"replaced in place":            {served, []Listing{file("a 2 2 2 2")}, was{}},
		"back with other tests":        {gone, []Listing{file("a 2 1 2 1")}, was{"a": "a"}},
		"a newcomer of the same shape": {gone, []Listing{file("a 2 2 2 1")}, was{}},
		"renamed and retitled":         {served, []Listing{file("b 1 2 2 1")}, was{"b": "a"}},
		"copied":                       {served, []Listing{file("b 1 1 1 1"), a}, was{"a": "a"}},
		"renamed, with a newcomer":     {served, []Listing{file("a 2 2 2 1"), file("b 1 1 1 1")}, was{"b": "a"}},
		"declared":                     {served, []Listing{file("a 3 1 1 3"), file("b 2 2 2 2", "a")}, was{"b": "a"}},
		"declared of one that stays":   {served, []Listing{file("b 2 2 2 2", "a"), a}, was{"a": "a"}},
		"declared long ago": {
			[]KnownProblem{{Listing: file("b 2 2 2 2", "a"), Served: true}, {Listing: a}},
			[]Listing{file("b 3 2 2 2", "a")}, was{"b": "b"},
		},
		"declared late": {
			[]KnownProblem{{Listing: file("b 2 2 2 2"), Served: true}, {Listing: a}},
			[]Listing{file("b 2 2 2 2", "a")}, was{"b": "a"},
		},
		"swapped": {
			[]KnownProblem{served[0], {Listing: file("b 2 2 2 1"), Served: true}},
			[]Listing{file("a 2 2 2 1"), file("b 1 1 1 1")}, was{"a": "b", "b": "a"},
		},
		"stored with no traits":   {[]KnownProblem{{Listing: Listing{ProblemInfo: a.ProblemInfo}}}, []Listing{file("a 2 2 2 2")}, was{"a": "a"}},
		"a proposal's copy":       {gone, []Listing{proposed(7, a)}, was{}},
		"a proposal rewritten":    {live, []Listing{proposed(7, file("b 2 2 2 2"))}, was{"b": "a"}},
		"a proposal exported":     {live, []Listing{a}, was{"a": "a"}},
		"a file over a proposal":  {live, []Listing{file("a 2 2 2 1")}, was{}},
		"a live proposal claimed": {live, []Listing{file("b 1 1 1 1", "a"), proposed(7, a)}, was{"a": "a"}},
	} {
		if got := Recognise(test.listings, test.known); !maps.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}
