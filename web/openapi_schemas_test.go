package web_test

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// schemas holds bodies to an OpenAPI 3.0 document with a JSON Schema validator. That of
// kin-openapi lets null through wherever it sees nullable, which the standard does not.
type schemas struct {
	mu       sync.Mutex
	compiler *jsonschema.Compiler
	compiled map[string]*jsonschema.Schema
}

const schemaBase = "mem://fore/"

func newSchemas(document string) (*schemas, error) {
	s := &schemas{compiler: jsonschema.NewCompiler(), compiled: map[string]*jsonschema.Schema{}}
	s.compiler.DefaultDraft(jsonschema.Draft4)
	return s, s.add("openapi.json", document)
}

func (s *schemas) add(name, text string) error {
	parsed, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
	if err != nil {
		return err
	}
	return errors.Join(spellOutNull(parsed, name), s.compiler.AddResource(schemaBase+name, parsed))
}

// spellOutNull applies OpenAPI 3.0.3's rule: nullable adds null to the type beside it, and does nothing else.
func spellOutNull(node any, at string) (err error) {
	switch node := node.(type) {
	case []any:
		for _, item := range node {
			err = errors.Join(err, spellOutNull(item, at))
		}
	case map[string]any:
		if node["nullable"] == true {
			if node["type"] == nil || node["allOf"] != nil {
				return fmt.Errorf("%s: nullable has no effect without a type or beside allOf; use anyOf with the schema Nothing", at)
			}
			node["type"] = []any{node["type"], "null"}
		}
		for key, value := range node {
			err = errors.Join(err, spellOutNull(value, at+"/"+key))
		}
	}
	return err
}

// validate checks a body against a schema, which may refer to the document's components.
func (s *schemas) validate(schema, body string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.compiled[schema] == nil {
		name := fmt.Sprintf("%d.json", len(s.compiled))
		err := s.add(name, strings.ReplaceAll(schema, `"#/components/`, `"openapi.json#/components/`))
		if err == nil {
			s.compiled[schema], err = s.compiler.Compile(schemaBase + name)
		}
		if err != nil {
			return err
		}
	}
	value, err := jsonschema.UnmarshalJSON(strings.NewReader(body))
	if err != nil {
		return err
	}
	return s.compiled[schema].Validate(value)
}

func TestOpenAPINullIsReadAsTheStandardSays(t *testing.T) {
	t.Parallel()
	const (
		document = `{"components": {"schemas": {"A": {"type": "object", "required": ["a"]}}}}`
		a        = `{"$ref": "#/components/schemas/A"}`
		orNull   = `{"anyOf": [` + a + `, {"type": "object", "nullable": true, "enum": [null]}]}`
	)
	for _, c := range []struct {
		schema, body string
		valid        bool
	}{
		{a, `null`, false},
		{`{"allOf": [` + a + `], "nullable": true}`, `null`, false},
		{`{"type": "object", "allOf": [` + a + `], "nullable": true}`, `null`, false},
		{`{"type": "string", "nullable": true}`, `null`, true},
		{orNull, `null`, true},
		{orNull, `{"a": 1}`, true},
		{orNull, `{}`, false},
	} {
		if err := must(newSchemas(document))(t).validate(c.schema, c.body); (err == nil) != c.valid {
			t.Errorf("%s under %s: %v", c.body, c.schema, err)
		}
	}
}
