package spec

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/fore-judge/fore/problems"
)

const schemaPath = "../../../problems/problem.schema.json"

func TestCommittedSchemaIsCurrent(t *testing.T) {
	want, err := EveryKind.Schema()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile(schemaPath); err != nil || !bytes.Equal(got, want) {
		t.Errorf("run: go run ./cmd/judge schema > problems/problem.schema.json (%v)", err)
	}
}

func validator(t *testing.T) func(text []byte) error {
	compiled, err := jsonschema.NewCompiler().Compile(schemaPath)
	if err != nil {
		t.Fatal(err)
	}
	return func(text []byte) error {
		var document any
		if err := yaml.Unmarshal(text, &document); err != nil {
			return err
		}
		return compiled.Validate(document)
	}
}

func TestSchemaAcceptsTheBuiltInProblems(t *testing.T) {
	validate := validator(t)
	names, err := fs.Glob(problems.FS, "*/[^_]*.yaml")
	if err != nil || len(names) == 0 {
		t.Fatalf("found %d problems: %v", len(names), err)
	}
	for _, name := range names {
		text, err := problems.FS.ReadFile(name)
		if err == nil {
			err = validate(text)
		}
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestSchemaRefusesWhatTheLoaderRefuses(t *testing.T) {
	validate := validator(t)
	if err := validate([]byte(sixes)); err != nil {
		t.Fatal(err)
	}
	for _, edit := range [][2]string{
		{"tags:", "tag:"}, {"want:", "wants:"}, {"easy", "simple"}, {"title: Count the sixes\n", ""},
		{"[[6, 1, 6]]", "6"}, {"forbid:", "cases: 0\nforbid:"}, {"accepted: []", "accepted: [{why: no code}]"},
	} {
		text := edited(t, edit[0], edit[1])
		if faults := faultsOf(t, text); validate([]byte(text)) == nil {
			t.Errorf("the schema accepts a file with the fault %v", faults)
		}
	}
}

func TestEveryKeyIsDocumented(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/problem-format.md")
	if err != nil {
		t.Fatal(err)
	}
	text, err := EveryKind.Schema()
	var root schema
	if err != nil || json.Unmarshal(text, &root) != nil {
		t.Fatalf("the schema does not load: %v", err)
	}
	for pending := []schema{root}; len(pending) > 0; pending = pending[1:] {
		s := pending[0]
		if pending = append(pending, s.AnyOf...); s.Items != nil {
			pending = append(pending, *s.Items)
		}
		for key, property := range s.Properties {
			pending = append(pending, property)
			if !strings.Contains(string(manual), "`"+key+"`") && !strings.Contains(string(manual), " "+key+":") {
				t.Errorf("docs/problem-format.md does not mention %s", key)
			}
		}
	}
}
