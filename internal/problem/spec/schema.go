package spec

import "encoding/json"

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
}

// Schema returns the JSON Schema of a problem file. It describes the tidy form,
// and the loader forgives more, such as letter case.
func Schema() ([]byte, error) {
	s := newDecoder("").problem(&Problem{}).schema
	s.Dialect, s.Title = "http://json-schema.org/draft-07/schema#", "Fore problem"
	text, err := json.MarshalIndent(s, "", "  ")
	return append(text, '\n'), err
}

func objectSchema(fields []field, required []string) schema {
	properties := make(map[string]schema, len(fields))
	for _, f := range fields {
		f.shape.schema.Description = f.doc
		properties[f.name] = f.shape.schema
	}
	return schema{Type: []string{"object"}, Required: required, Additional: new(false), Properties: properties}
}
