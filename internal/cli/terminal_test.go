package cli

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/api/client"
	"github.com/fore-judge/fore/internal/app"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/account"
	"github.com/fore-judge/fore/internal/testing/apptest"
)

// A shell is a user at a terminal, with an empty home folder and an empty folder to work in.
type shell struct {
	t *testing.T
	// goEnvironment is the real one, which finds the build cache.
	goEnvironment []string
}

func newShell(t *testing.T) shell {
	s := shell{t, os.Environ()}
	cache, _ := os.UserCacheDir()
	for name, value := range map[string]string{"XDG_CACHE_HOME": cache, "XDG_CONFIG_HOME": "", "HOME": t.TempDir(), "JUDGE_SERVER": "", "JUDGE_TOKEN": ""} {
		t.Setenv(name, value)
	}
	t.Chdir(t.TempDir())
	return s
}

// judge runs a command line, checks its exit status and that it says each phrase, and returns its standard output.
func (s shell) judge(line, stdin string, status int, phrases ...string) string {
	s.t.Helper()
	var stdout, stderr strings.Builder
	got := Execute(s.t.Context(), strings.Fields(line), strings.NewReader(stdin), &stdout, &stderr)
	printed := stdout.String() + stderr.String()
	if got != status || strings.ContainsAny(printed, "\x1b\r") {
		s.t.Fatalf("judge %s: status %d, want %d\n%q", line, got, status, printed)
	}
	for _, phrase := range phrases {
		if !strings.Contains(printed, phrase) {
			s.t.Errorf("judge %s: no %q in\n%s", line, phrase, printed)
		}
	}
	return stdout.String()
}

func (s shell) goTest(dir string, pass bool, phrase string) {
	s.t.Helper()
	command := exec.CommandContext(s.t.Context(), "go", "test")
	command.Dir, command.Env = dir, s.goEnvironment
	if output, err := command.CombinedOutput(); (err == nil) != pass || !strings.Contains(string(output), phrase) {
		s.t.Errorf("go test in %s: %v\n%s", dir, err, output)
	}
}

func (s shell) write(name, text string) {
	s.t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		s.t.Fatal(err)
	}
}

func siteWithGopher(t *testing.T) *app.Server {
	server := apptest.Start(t)
	if _, err := account.New(server.Store).Create(t.Context(), "Gopher", "correct horse", false); err != nil {
		t.Fatal(err)
	}
	return server
}

const twoPairSolution = `package main

func HasTwoPair(dice []int) bool {
	matches := 0
	for i := range dice {
		for j := range i {
			if dice[i] == dice[j] {
				matches++
			}
		}
	}
	return matches == 2
}
`

func TestGetGoTestAndSubmit(t *testing.T) {
	server := siteWithGopher(t)
	s := newShell(t)
	s.judge("login "+server.URL+" --name gopher --password-stdin", "correct horse\r\n", 0, "as Gopher")
	s.judge("get has-two-pear", "", exitUsage, "did you mean has-two-pair")
	s.judge("get Has-Two-Pair", "", 0, "has-two-pair/solution.go")
	s.goTest("has-two-pair", false, "panic: TODO (at solution.go:")

	s.write("has-two-pair/solution.go", "package main\n\nfunc HasTwoPair([]int) bool { return nil }\n")
	s.judge("submit has-two-pair/solution.go", "", exitFault, "has-two-pair/solution.go:3:", "Compile error")
	s.judge("submit - --problem has-two-pair", "func HasTwoPair([]int) bool { return false }", exitFault, "Wrong answer, says the interpreter.", "engine native")

	s.write("has-two-pair/solution.go", twoPairSolution)
	s.judge("get has-two-pair", "", 0, "Kept your has-two-pair/solution.go")
	s.goTest("has-two-pair", true, "ok")
	var result model.Result
	if err := json.Unmarshal([]byte(s.judge("submit has-two-pair --json", "", 0)), &result); err != nil || result.Score == nil {
		t.Errorf("got %+v, %v", result, err)
	}
	if solved := strings.Fields(s.judge("list has-two-pair", "", 0)); strings.Join(solved[5:], " ") != "has-two-pair easy dice yes Two pair" {
		t.Errorf("the list is %q", solved)
	}
	if dice := strings.Fields(s.judge("list has-two-pair --tracks", "", 0)); strings.Join(dice, " ") != "TRACK SOLVED NEXT dice 1/1 -" {
		t.Errorf("the tracks are %q", dice)
	}
	s.judge("list --tracks", "", 0, " choose\n", " minutes-in-a-day\n")
	s.judge("list has-two-pair --unsolved", "", 0, "No problem matches")

	s.judge("get minutes-in-a-day", "", 0, "minutes-in-a-day/solution.txt")
	t.Chdir("minutes-in-a-day")
	s.write("solution.txt", "60\n")
	s.judge("submit", "", 0, "Accepted", "\npar ")
}

func TestLoggingInAndOut(t *testing.T) {
	server := siteWithGopher(t)
	s := newShell(t)
	login := "login " + server.URL
	s.judge("submit - --problem choose --server "+server.URL, "", exitUsage, "not logged in")
	s.judge(login, "", exitUsage, "no terminal")
	s.judge(login+" --name gopher --password-stdin", "wrong horse", exitUsage, "password")
	s.judge(login+" --token-stdin", "made-up", exitUsage, "does not know that token")
	s.judge(login+" --name gopher --password-stdin", "correct horse", 0)

	path, _ := client.LoginsPath()
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the logins are stored as %v: %v", info, err)
	}
	logins, _ := client.LoadLogins()
	token := logins.Servers[logins.Current].Token
	s.judge("__complete get has-", "", 0, "has-two-pair\n")
	s.judge("__complete run choose - --engine=", "", 0, "interp\n")
	s.judge("list --assigned", "", 0, "No assignment")

	s.judge("logout", "", 0, "Logged out")
	s.judge("list --assigned", "", exitUsage, "not logged in")
	t.Setenv("JUDGE_TOKEN", token)
	s.judge("list", "", exitUsage, "does not accept your token")
	apptest.Stop(server)
	s.judge("list", "", exitUsage, "cannot reach "+server.URL)
}

func TestAnotherServerIsNotTrusted(t *testing.T) {
	const hostile = "../../escape\x1b[2J$(id)"
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "" || r.Method != http.MethodGet {
			t.Errorf("the other server was sent %s %s with %q", r.Method, r.URL, r.Header.Get("Authorization"))
		}
		if strings.HasSuffix(r.URL.Path, "/workspace") {
			_ = json.NewEncoder(w).Encode(apiv1.Workspace{Slug: hostile, Title: hostile, Tests: []apiv1.WorkspaceTest{
				{Expr: "1", Results: []apiv1.WantedResult{{Type: "int", Want: "1"}}},
			}})
		} else {
			_ = json.NewEncoder(w).Encode(apiv1.Problems{Problems: []apiv1.ProblemSummary{{Slug: hostile, Title: hostile}}})
		}
	}))
	defer other.Close()
	server := siteWithGopher(t)
	s := newShell(t)
	s.judge("login "+server.URL+" --name gopher --password-stdin", "correct horse", 0)

	s.judge("list --server "+other.URL, "", 0, `escape\x1b[2J`)
	if offered := s.judge("__complete get --server "+other.URL+" e", "", 0); strings.Contains(offered, "escape") {
		t.Errorf("the shell is offered %q", offered)
	}
	s.judge("get ../choose", "", exitUsage, "not a problem's slug")
	s.judge("get choose --server "+other.URL, "", 0, "choose/solution.go")
	s.judge("submit choose", "", exitFault, "but goes to "+server.URL)
}
