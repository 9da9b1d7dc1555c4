// Package apptest starts the whole real site inside a test: database, jail, queue and HTTP.
package apptest

import (
	"context"
	"log/slog"
	"path/filepath"
	"testing"

	"github.com/fore-judge/fore/internal/app"
)

// Config returns settings for a site on a free port, with an empty database and no rate limit on runs.
func Config(t testing.TB) app.Config {
	config := app.Config{
		Addr:     "127.0.0.1:0",
		Database: filepath.Join(t.TempDir(), "judge.db"),
		Engine:   app.EngineConfig{Cores: 2, AllowUnjailed: true},
		Log:      slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})),
	}
	config.Store.NoSync = true
	return config
}

// Start serves with Config, as changed by adjust, until the test ends.
func Start(t testing.TB, adjust ...func(*app.Config)) *app.Server {
	t.Helper()
	config := Config(t)
	for _, f := range adjust {
		f(&config)
	}
	server, err := app.Serve(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { Stop(server) })
	return server
}

// Stop shuts a server down without waiting for its work. Calling it again does nothing.
func Stop(server *app.Server) {
	now, cancel := context.WithCancel(context.Background())
	cancel()
	server.Shutdown(now)
}
