package compat

import (
	"fmt"
	"maps"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestReleasedJSONKeysAreStillWritten(t *testing.T) {
	t.Parallel()
	s := todaysProgram(t).serve(t, filepath.Join(t.TempDir(), "judge.db"))
	expectFacts(t, "openapi.txt", openAPIFacts(t, s.page(user{}, apiPrefix+"/openapi.json")))
	expectFacts(t, "json.txt", s.jsonFacts(s.useEverything()))
}

// storedViews are the API's views of what the scenario stored, by the user who looks.
var storedViews = map[string][]string{
	"first": {
		"/me", "/me/export", "/me/tokens", "/assignments", "/users/first", "/proposals", "/proposals/2",
		"/leaderboard", "/leaderboard?board=solved", "/leaderboard?board=golf", "/problems/c1.private", "/problems/kept-approved",
		"/problems/kept-double/submissions", "/problems/kept-double/solutions", "/problems/kept-double/comments",
		"/problems/kept-double/rating", "/solutions/2", "/solutions/2/alike", "/solutions/2/comments",
	},
	"second":  {"/me/export", "/assignments"},
	"leaver":  {"/me/export"},
	"teacher": {"/me/export", "/users/suspended", "/moderation/proposals", "/moderation/comments", "/moderation/disagreements"},
}

// jsonFacts adds the rest of the API, and the commands, to what the scenario has noted.
func (s *site) jsonFacts(kept secrets) []string {
	for name, paths := range storedViews {
		for _, path := range paths {
			s.api(kept.Users[name], "GET "+path, "")
		}
	}
	first := kept.Users["first"]
	for _, path := range []string{"", "/kept-double", "/kept-shout", "/kept-double/workspace"} {
		s.api(first, "GET /problems"+path, "")
	}
	for _, code := range []string{double, "func Double("} {
		for _, path := range []string{"/problems/kept-double/run", "/score", "/format"} {
			s.api(first, "POST "+path, object("code", code))
		}
	}
	s.api(first, "POST /eval", object("code", "func main() { fmt.Println(1) }"))
	s.api(first, "POST /eval", object("code", "func main() { x }"))
	s.note("an error", s.send(user{}, http.MethodGet, apiPrefix+"/me", "").body)
	s.noteCommands(first)
	return s.keys
}

func (s *site) noteCommands(u user) {
	t, dir := s.t, s.t.TempDir()
	noteOutput := func(source string, status int, stdin string, args ...string) {
		s.note("judge "+source, s.run(t, status, stdin, append(args, "--json")...))
	}
	server, token := "--server="+s.url, "--token="+u.Token
	noteOutput("list", 0, "", "list", server, token)
	noteOutput("list --assigned", 0, "", "list", "--assigned", server, token)
	noteOutput("score", 0, double, "score", "-")
	noteOutput("submit", 1, "func Double(", "submit", "-", "--problem=kept-double", server, token)
	problems := filepath.Dir(write(t, filepath.Join(dir, "problems", "kept-double.yaml"), read(t, keptProblems+"/kept/kept-double.yaml")))
	noteOutput("run", 0, double, "run", "kept-double", "-", "--engine=interp", "--problems", problems)
	noteOutput("check", 1, "", "check", write(t, filepath.Join(dir, "draft.yaml"), "title: Draft\ndifficulty: steep\n"))
	s.run(t, 0, "", "get", "kept-shout", "--dir", filepath.Join(dir, "shout"), server, token)
	s.note(".judge.json", read(t, filepath.Join(dir, "shout", ".judge.json")))
}

// keyFacts gives the path and type of every value in a JSON document.
func keyFacts(path string, value any) (facts []string) {
	walkJSON(path, value, func(int) string { return "[]" }, func(path string, value any) {
		// The marker's keys under "written" are data: the names of files.
		if before, _, isFile := strings.Cut(path, ".written."); isFile {
			path = before + ".written.*"
		}
		switch value.(type) {
		case nil, []any, map[string]any:
			facts = append(facts, path+":")
		case float64:
			facts = append(facts, path+": number")
		default:
			facts = append(facts, fmt.Sprintf("%s: %T", path, value))
		}
	})
	return facts
}

// walkJSON visits each scalar, and each empty list or object.
func walkJSON(path string, value any, index func(int) string, visit func(path string, value any)) {
	fields, _ := value.(map[string]any)
	items, _ := value.([]any)
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		walkJSON(path+"."+key, fields[key], index, visit)
	}
	for i, item := range items {
		walkJSON(path+index(i), item, index, visit)
	}
	if len(fields)+len(items) == 0 {
		visit(path, value)
	}
}
