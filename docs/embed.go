// Package docs holds the manual, which the site serves as its help.
package docs

import "embed"

// FS holds the pages and their pictures.
//
//go:embed *.md *.png
var FS embed.FS
