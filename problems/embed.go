// Package problems holds the files of the built-in problems, a folder for each track.
package problems

import "embed"

// FS holds the problems and their tracks' descriptions.
//
//go:embed */*.yaml
var FS embed.FS
