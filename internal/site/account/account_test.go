package account

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/store"
)

const password = "correct horse"

type fixture struct {
	*Service
	path string
	now  time.Time
	user store.User
}

func newFixture(t *testing.T) *fixture {
	f := &fixture{path: filepath.Join(t.TempDir(), "judge.db"), now: time.Unix(1_800_000_000, 0)}
	f.open(t)
	f.user = must(f.Create(t.Context(), "Gopher", password, false))(t)
	return f
}

func (f *fixture) open(t *testing.T) {
	db := must(store.Open(t.Context(), f.path, store.Options{NoSync: true, Now: func() time.Time { return f.now }}))(t)
	t.Cleanup(func() { db.Close() })
	f.Service = New(db)
}

func (f *fixture) resetSecret(t *testing.T) string {
	return strings.TrimPrefix(must(f.IssueResetPath(t.Context(), f.user.ID))(t), ResetPath)
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func wantFault(t *testing.T, err error, code fault.Code, words string) {
	t.Helper()
	if !fault.Is(err, code) || !strings.Contains(err.Error(), words) {
		t.Errorf("error = %v, want %s about %q", err, code, words)
	}
}

func TestNames(t *testing.T) {
	for _, name := range []string{"a", "go_pher-1.2", "José", "Гофер", "地鼠", "गोफ़र", "7up"} {
		if got, err := cleanName(" " + name + "\r\n"); err != nil || got != name {
			t.Errorf("cleanName(%q) = %q, %v", name, got, err)
		}
	}
	for name, words := range map[string]string{
		" ":                     "Choose a name",
		strings.Repeat("x", 33): "at most 32",
		"two words":             "only letters",
		"<b>":                   "only letters",
		"a/b":                   "only letters",
		"a\u202eb":              "only letters",
		"a\u3164":               "only letters",
		"a\ufe0f":               "only letters",
		"a\xff":                 "only letters",
		"..":                    "must start",
		"-1":                    "must start",
		"g\u043epher":           "look alike",
	} {
		_, err := cleanName(name)
		wantFault(t, err, fault.Invalid, words)
	}
}

func TestNamesAreUniqueWhateverTheirCaseOrSpelling(t *testing.T) {
	f := newFixture(t)
	must(f.Create(t.Context(), "Émile", password, false))(t)
	for _, name := range []string{"gopher", " GOPHER ", "ｇｏｐｈｅｒ", "éMILE", "E\u0301mile"} {
		_, err := f.Create(t.Context(), name, password, false)
		wantFault(t, err, fault.Conflict, "taken")
		must(f.Find(t.Context(), name))(t)
	}
}

func TestPasswordLength(t *testing.T) {
	f := newFixture(t)
	wantFault(t, f.SetPassword(t.Context(), f.user.ID, "ééééééé"), fault.Invalid, "at least 8")
	wantFault(t, f.SetPassword(t.Context(), f.user.ID, strings.Repeat("x", 257)), fault.Invalid, "at most 256")
}

func TestLogInTreatsAnUnknownNameLikeAWrongPassword(t *testing.T) {
	f := newFixture(t)
	if user := must(f.LogIn(t.Context(), "GOPHER", password))(t); user != f.user {
		t.Errorf("logged in as %+v", user)
	}
	for _, name := range []string{"gopher", "nobody"} {
		_, err := f.LogIn(t.Context(), name, "wrong password")
		wantFault(t, err, fault.Unauthorized, "do not match")
	}

	// With the hasher taken, a login that would have hashed is refused.
	f.hasher.waiting.Store(maxWaitingHashes)
	_, err := f.LogIn(t.Context(), "nobody", password)
	wantFault(t, err, fault.Unavailable, "at once")

	stored := must(parseHash(must(f.store.PasswordHash(t.Context(), f.user.ID))(t)))(t)
	decoy := must(parseHash(decoyHash()))(t)
	if stored.memoryKiB != decoy.memoryKiB || stored.passes != decoy.passes || stored.threads != decoy.threads {
		t.Errorf("the decoy costs %v, a real hash %v", decoy, stored)
	}
}

func TestHashesTakeTurns(t *testing.T) {
	h := newHasher()
	h.turn <- struct{}{}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := h.hash(ctx, password); !errors.Is(err, context.Canceled) || h.waiting.Load() != 0 {
		t.Errorf("error = %v with %d waiting", err, h.waiting.Load())
	}
}

func TestSessionsSurviveARestartAndLastWhileUsed(t *testing.T) {
	f := newFixture(t)
	secret := must(f.StartSession(t.Context(), f.user.ID))(t)
	f.store.Close()
	f.open(t)
	for _, step := range []struct {
		wait    time.Duration
		renewed bool
	}{{time.Hour, false}, {SessionLifetime - 2*time.Hour, true}, {SessionLifetime - time.Hour, true}} {
		f.now = f.now.Add(step.wait)
		if user, renewed, err := f.ResumeSession(t.Context(), secret); err != nil || user != f.user || renewed != step.renewed {
			t.Fatalf("after %v: %+v, renewed %v, %v", step.wait, user, renewed, err)
		}
	}
	f.now = f.now.Add(SessionLifetime)
	_, _, err := f.ResumeSession(t.Context(), secret)
	wantFault(t, err, fault.Unauthorized, "expired")
}

func TestNoSecretIsStored(t *testing.T) {
	f := newFixture(t)
	secrets := []string{
		password,
		must(f.StartSession(t.Context(), f.user.ID))(t),
		must(f.IssueToken(t.Context(), f.user.ID, ""))(t).Secret,
		f.resetSecret(t),
	}
	f.store.Close()
	file := must(os.ReadFile(f.path))(t)
	if !bytes.Contains(file, []byte("$argon2id$")) {
		t.Fatal("the database holds no argon2id hash")
	}
	for _, secret := range secrets {
		if bytes.Contains(file, []byte(secret)) {
			t.Errorf("the database holds %q", secret)
		}
	}
}

func TestAResetLinkWorksOnceAndRevokesEverything(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	session := must(f.StartSession(ctx, f.user.ID))(t)
	token := must(f.IssueToken(ctx, f.user.ID, "laptop"))(t)
	replaced, secret := f.resetSecret(t), f.resetSecret(t)
	_, err := f.Reset(ctx, replaced, "a new password")
	wantFault(t, err, fault.NotFound, "reset link")

	must(f.Reset(ctx, secret, "a new password"))(t)
	must(f.LogIn(ctx, "gopher", "a new password"))(t)
	_, _, err = f.ResumeSession(ctx, session)
	wantFault(t, err, fault.Unauthorized, "expired")
	_, err = f.TokenUser(ctx, token.Secret)
	wantFault(t, err, fault.Unauthorized, "revoked")
	_, err = f.Reset(ctx, secret, "a third password")
	wantFault(t, err, fault.NotFound, "reset link")

	late := f.resetSecret(t)
	f.now = f.now.Add(ResetLifetime)
	_, err = f.Reset(ctx, late, "a third password")
	wantFault(t, err, fault.NotFound, "reset link")
}
