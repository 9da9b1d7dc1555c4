// Package migrations holds the database schema as numbered SQL files, which
// the store applies in order when it opens a database.
package migrations

import "embed"

// Files are the migrations, in goose's format.
//
//go:embed *.sql
var Files embed.FS
