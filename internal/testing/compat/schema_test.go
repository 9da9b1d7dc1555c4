package compat

import (
	"encoding/json"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// The loader and the schema are made from one table, so the schema's keys are those that load.
func TestReleasedYAMLKeysRemain(t *testing.T) {
	expectFacts(t, "yaml.txt", yamlFacts(t, todaysProgram(t).run(t, 0, "", "schema")))
}

// schema is the part of JSON Schema that names keys and values.
type schema struct {
	Ref                 string `json:"$ref"`
	Type                json.RawMessage
	Enum                []json.RawMessage
	Required            []string
	Properties          map[string]schema
	Items               *schema
	AllOf, AnyOf, OneOf []schema
}

// A schemaReader turns schemas into facts.
type schemaReader struct {
	named map[string]schema
	// input also notes which keys may be left out.
	input bool
	// within are the named schemas being read. One that contains itself is read once.
	within []string
}

var word = regexp.MustCompile(`\w+`)

func (r schemaReader) facts(at string, s schema) []string {
	if slices.Contains(r.within, s.Ref) {
		return []string{at + ": as above"}
	}
	if s.Ref != "" {
		r.within = append(slices.Clip(r.within), s.Ref)
		return r.facts(at, r.named[path.Base(s.Ref)])
	}
	var facts []string
	for _, name := range word.FindAllString(string(s.Type), -1) {
		facts = append(facts, at+": "+name)
	}
	for _, value := range s.Enum {
		facts = append(facts, fmt.Sprintf("%s: may be %s", at, value))
	}
	for key, property := range s.Properties {
		inner := r.facts(at+"."+key, property)
		if r.input && !slices.Contains(s.Required, key) {
			inner = append(inner, at+"."+key+": optional")
		} else if len(inner) == 0 {
			inner = []string{at + "." + key + ":"}
		}
		facts = append(facts, inner...)
	}
	if s.Items != nil {
		facts = append(facts, r.facts(at+"[]", *s.Items)...)
	}
	for _, part := range slices.Concat(s.AllOf, s.AnyOf, s.OneOf) {
		facts = append(facts, r.facts(at, part)...)
	}
	return facts
}

func yamlFacts(t *testing.T, text string) []string {
	return schemaReader{input: true}.facts("problem", decode[schema](t, text))
}

type parameter struct {
	Ref      string `json:"$ref"`
	Name, In string
	Schema   schema
}

type body struct {
	Content map[string]struct{ Schema schema }
}

type operation struct {
	Parameters  []parameter
	RequestBody body
	Responses   map[string]body
}

// openAPIFacts covers requests, and the keys of answers that the scenario does not bring out.
// The tests of web hold the document to real requests and answers.
func openAPIFacts(t *testing.T, text string) (facts []string) {
	document := decode[struct {
		Paths      map[string]map[string]json.RawMessage
		Components struct {
			Schemas    map[string]schema
			Parameters map[string]parameter
			Responses  map[string]body
		}
	}](t, text)
	in, out := schemaReader{named: document.Components.Schemas, input: true}, schemaReader{named: document.Components.Schemas}
	const media = "application/json"
	facts = out.facts("an error ", document.Components.Responses["Failure"].Content[media].Schema)
	for route, methods := range document.Paths {
		delete(methods, "parameters")
		for method, raw := range methods {
			at, op := strings.ToUpper(method)+" "+unnamed(route), decode[operation](t, string(raw))
			for _, p := range op.Parameters {
				if p.Ref != "" {
					p = document.Components.Parameters[path.Base(p.Ref)]
				}
				facts = append(facts, in.facts(at+" "+p.In+" "+p.Name, p.Schema)...)
			}
			facts = append(facts, in.facts(at+" request ", op.RequestBody.Content[media].Schema)...)
			for status, response := range op.Responses {
				if status != "default" {
					facts = append(facts, at+" "+status)
					facts = append(facts, out.facts(at+" "+status+" ", response.Content[media].Schema)...)
				}
			}
		}
	}
	return facts
}
