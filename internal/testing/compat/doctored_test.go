package compat

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// An edit doctors a text. lost is part of the fact that must go missing, or empty if none may.
type edit struct{ from, to, lost string }

func (e edit) apply(t *testing.T, text string) string {
	t.Helper()
	if !strings.Contains(text, e.from) {
		t.Fatalf("there is no %q to replace", e.from)
	}
	return strings.ReplaceAll(text, e.from, e.to)
}

func expectLoss(t *testing.T, change, want string, lost []string) {
	t.Helper()
	if text := strings.Join(lost, "\n"); !strings.Contains(text, want) || want == "" && text != "" {
		t.Errorf("after %s, want to miss %q, but missed %q", change, want, lost)
	}
}

func TestChangesToDocumentsAreNoticed(t *testing.T) {
	for _, c := range []struct {
		text  string
		facts func(string) []string
		edits []edit
	}{{
		`{"list": [{"id": 1, "mark": null}]}`,
		func(text string) []string { return keyFacts("", decode[any](t, text)) },
		[]edit{{`"id"`, `"ID"`, ".list[].id"}, {`1`, `"1"`, "number"}, {`, "mark": null`, ``, "mark"}, {`1`, `2, "new": 3`, ""}, {`null`, `1`, ""}},
	}, {
		`{"entries": [{"score": 10}, {"score": 20}]}`,
		func(text string) []string { return valueFacts("", decode[any](t, text)) },
		[]edit{{`20`, `21`, "[1].score"}, {`, {"score": 20}`, ``, "[1].score"}, {`20`, `20, "new": 1`, ""}},
	}, {
		`{"required": [], "properties": {"order": {"enum": ["any", "exact"]}, "cases": {"type": ["integer"]}}}`,
		func(text string) []string { return yamlFacts(t, text) },
		[]edit{{`cases`, `count`, "cases"}, {`"any", `, ``, "any"}, {`integer`, `string`, "integer"}, {`[]`, `["cases"]`, "optional"}, {`"any"`, `"any", "new"`, ""}},
	}, {
		`{"paths": {"/run/{slug}": {"post": {"parameters": [{"name": "wait", "in": "query", "schema": {"type": "boolean"}}],
			"requestBody": {"content": {"application/json": {"schema": {"$ref": "#/Code"}}}}, "responses": {"200": {}}}}},
			"components": {"schemas": {"Code": {"properties": {"code": {"type": "string"}}}}}}`,
		func(text string) []string { return openAPIFacts(t, text) },
		[]edit{{`"code"`, `"source"`, "request .code"}, {`wait`, `await`, "query wait"}, {`200`, `201`, "200"}, {`Code`, `Source`, ""}},
	}, {
		"GET /users/:name\nPOST /login",
		func(text string) []string { return lines(unnamed(text)) },
		[]edit{{"POST", "PUT", "POST /login"}, {"users", "people", "/users"}, {":name", ":user\nGET /new", ""}},
	}, {
		"CREATE TABLE a (b INTEGER);",
		func(text string) []string { return migrationFacts(t, fstest.MapFS{"001.sql": {Data: []byte(text)}}) },
		[]edit{{"INTEGER", "TEXT", "001.sql"}},
	}} {
		for _, e := range c.edits {
			expectLoss(t, e.from+" → "+e.to, e.lost, missing(c.facts(c.text), c.facts(e.apply(t, c.text))))
		}
	}
}

func TestChangesToCommandsAreNoticed(t *testing.T) {
	facts := func(command string, define func(*pflag.FlagSet)) []string {
		return commandFacts(func(args ...string) (string, bool) {
			root, sub := &cobra.Command{Use: "judge"}, &cobra.Command{Use: command, Run: func(*cobra.Command, []string) {}}
			define(sub.Flags())
			root.AddCommand(sub)
			root.CompletionOptions.DisableDefaultCmd = true
			var out strings.Builder
			root.SetOut(&out)
			root.SetErr(io.Discard)
			root.SetArgs(args)
			err := root.Execute()
			return out.String(), err == nil
		})
	}
	original := func(f *pflag.FlagSet) { f.IntP("size", "s", 3, "a `count`") }
	released := facts("serve", original)
	expectLoss(t, "a new name for the command", "judge serve", missing(released, facts("start", original)))
	for change, c := range map[string]struct {
		define func(*pflag.FlagSet)
		lost   string
	}{
		"a new name":    {func(f *pflag.FlagSet) { f.IntP("length", "s", 3, "a `count`") }, "--size"},
		"no shorthand":  {func(f *pflag.FlagSet) { f.Int("size", 3, "a `count`") }, "shorthand -s"},
		"a new type":    {func(f *pflag.FlagSet) { f.UintP("size", "s", 3, "a `count`") }, "takes 7 -7"},
		"a new default": {func(f *pflag.FlagSet) { f.IntP("size", "s", 4, "a `count`") }, "default 3"},
		"an addition":   {func(f *pflag.FlagSet) { f.IntP("size", "s", 3, "new `words`"); f.Bool("new", false, "") }, ""},
	} {
		expectLoss(t, change, c.lost, missing(released, facts("serve", c.define)))
	}
}

func TestChangesToStoredRowsAreNoticed(t *testing.T) {
	r := release(releasesFolder + "/a90f118")
	released := slices.Concat(rowFacts(t, r.database(t)), r.facts(t, "versions.txt"))
	for statement, lost := range map[string]string{
		`DELETE FROM comments WHERE id = 2`:                            "comments[2].body",
		`UPDATE answers SET mark = NULL`:                               "answers[1].mark: 175",
		`ALTER TABLE answers DROP COLUMN feedback`:                     "feedback",
		`DROP TABLE follows`:                                           "follows",
		`UPDATE problems SET version = 'x' WHERE slug = 'kept-double'`: "\nkept-double: ",
		`ALTER TABLE users ADD COLUMN email TEXT`:                      "",
	} {
		database := r.database(t)
		query(t, database, statement)
		expectLoss(t, statement, lost, missing(released, slices.Concat(rowFacts(t, database), versionFacts(t, database))))
	}
	database := r.database(t)
	query(t, database, `DELETE FROM notices`)
	expectLoss(t, "emptying a table", "notices", emptyTables(t, database))
}
