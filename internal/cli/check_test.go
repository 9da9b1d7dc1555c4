package cli

import (
	"os"
	"testing"
)

func TestANewProblemPassesItsCheck(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range []commandCase{
		{"new mine/2-Pair", "", 0, "Wrote mine/2-pair.yaml", ""},
		{"new mine/check.yml", "", 0, "Wrote mine/check.yaml", ""},
		{"new mine/a-name-so-long-that-it-costs-more-than-one-token", "", 0, "Wrote mine/a-name", ""},
		{"check mine mine/check.yaml", "", 0, "3 of 3 passed (errors: 0, warnings: 0)", ""},
	} {
		c.check(t)
	}
	schema, err := os.ReadFile("mine/problem.schema.json")
	if err != nil || len(schema) == 0 {
		t.Fatalf("no schema was written: %v", err)
	}
	commandCase{"schema", "", 0, string(schema), ""}.check(t)
}

func TestAuthorsMistakes(t *testing.T) {
	t.Chdir(t.TempDir())
	const broken = "titel: Mine\n"
	for _, name := range []string{"Mine.YML", "other.yaml.txt"} {
		if err := os.WriteFile(name, []byte(broken), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []commandCase{
		{"new mine", "", exitUsage, "", "Mine.YML already exists"},
		{"new größe", "", exitUsage, "", "cannot be a slug"},
		{"check .", "", exitFault, `Mine.YML:1:1: titel: unknown key; did you mean "title"?`, ""},
		{"check Mine.YML --json", "", exitFault, `{"file":"Mine.YML","line":1,"column":1,"key":"titel"`, ""},
		{"check other.yaml.txt", "", exitUsage, "", "must end in .yaml, .yml or .zip"},
		{"check nowhere", "", exitUsage, "", "no such file"},
		{"check " + t.TempDir(), "", exitUsage, "", "holds no problem files"},
	} {
		c.check(t)
	}
	if text, err := os.ReadFile("Mine.YML"); err != nil || string(text) != broken {
		t.Errorf("the file now holds %q (%v)", text, err)
	}
}
