package cli

import (
	"bytes"
	"fmt"
	"net"
	"path/filepath"
	"strings"
	"testing"
)

// operate runs a command line with no input, and returns its exit status and all that it printed.
func operate(t *testing.T, args ...string) (int, string) {
	var output bytes.Buffer
	status := Execute(t.Context(), args, strings.NewReader(""), &output, &output)
	return status, output.String()
}

func TestOperatingCommandsNameTheCause(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("JUDGE_DB", filepath.Join(dir, "judge.db"))
	t.Setenv("JUDGE_ADDR", "127.0.0.1:0")
	t.Setenv("JUDGE_ALLOW_UNJAILED", "true")
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	missing := filepath.Join(dir, "missing")

	for want, args := range map[string][]string{
		"--rate-limit must be 0 or more":     {"serve", "--rate-limit", "-1"},
		"--queue-size must be 1 or more":     {"serve", "--queue-size", "0"},
		`--trusted-proxy: "proxy" is`:        {"serve", "--trusted-proxy", "127.0.0.1,proxy"},
		"--public-url must be a scheme":      {"serve", "--public-url", "https://fore.example.org/path"},
		"--log-format must be text or json":  {"serve", "--log-format", "xml"},
		"--log-level must be":                {"serve", "--log-level", "loud"},
		"address to listen on is empty":      {"serve", "--addr", ""},
		"address already in use":             {"serve", "--addr", taken.Addr().String()},
		"it is a folder":                     {"serve", "--db", dir},
		missing:                              {"serve", "--problems", missing},
		"needs --nats":                       {"worker"},
		"missing: no such file or directory": {"backup", "--db", missing, filepath.Join(dir, "copy.db")},
		"open database " + missing:           {"rejudge", "--db", missing},
	} {
		if status, output := operate(t, args...); status != exitUsage || !strings.Contains(output, want) {
			t.Errorf("judge %q: status %d, %q; want %q", args, status, output, want)
		}
	}
}

func TestProxiesAreAddressesOrRanges(t *testing.T) {
	got, err := parseProxies([]string{" 10.1.2.3/8", "::1", "", "::ffff:192.0.2.7"})
	if want := "[10.0.0.0/8 ::1/128 192.0.2.7/32]"; err != nil || fmt.Sprint(got) != want {
		t.Errorf("got %v, %v; want %s", got, err, want)
	}
}
