package spec

import (
	"encoding/json"
	"reflect"
	"slices"
)

// schema is the part of JSON Schema that the problem format needs.
type schema struct {
	Dialect     string            `json:"$schema,omitempty"`
	Title       string            `json:"title,omitempty"`
	Description string            `json:"description,omitempty"`
	Type        []string          `json:"type,omitempty"`
	Enum        []string          `json:"enum,omitempty"`
	AnyOf       []schema          `json:"anyOf,omitempty"`
	Pattern     string            `json:"pattern,omitempty"`
	MinLength   int               `json:"minLength,omitempty"`
	MaxLength   int               `json:"maxLength,omitempty"`
	Minimum     *float64          `json:"minimum,omitempty"`
	Maximum     *float64          `json:"maximum,omitempty"`
	MaxItems    int               `json:"maxItems,omitempty"`
	Items       *schema           `json:"items,omitempty"`
	Required    []string          `json:"required,omitempty"`
	Additional  *bool             `json:"additionalProperties,omitempty"`
	Properties  map[string]schema `json:"properties,omitempty"`
	Patterned   map[string]schema `json:"patternProperties,omitempty"`
}

// Schema returns the JSON Schema of a problem file. It describes the tidy form,
// and the loader forgives more, such as letter case.
func (f Format) Schema() ([]byte, error) {
	s := f.problem(newDecoder(""), &Problem{}).schema()
	for _, kind := range f.Kinds() {
		s.allow(f.problem(newDecoder(""), &Problem{Kind: kind}).schema())
	}
	s.Dialect, s.Title = "http://json-schema.org/draft-07/schema#", "Fore problem"
	text, err := json.MarshalIndent(s, "", "  ")
	return append(text, '\n'), err
}

// allow widens an object's schema by the keys of another. A key that the two
// describe differently may take either form.
func (s *schema) allow(other schema) {
	for name, form := range other.Properties {
		own, known := s.Properties[name]
		same := func(known schema) bool { return reflect.DeepEqual(known, form) }
		switch {
		case !known:
			s.Properties[name] = form
		case same(own) || slices.ContainsFunc(own.AnyOf, same):
		case own.AnyOf != nil:
			s.Properties[name] = schema{AnyOf: append(own.AnyOf, form)}
		default:
			s.Properties[name] = schema{AnyOf: []schema{own, form}}
		}
	}
}

func textSchema() schema { return schema{Type: []string{"string"}} }

func objectSchema(fields []Key, required []string) schema {
	properties := make(map[string]schema, len(fields))
	for _, f := range fields {
		property := f.Shape.schema()
		property.Description = f.Doc
		properties[f.Name] = property
	}
	return schema{Type: []string{"object"}, Required: required, Additional: new(false), Properties: properties}
}
