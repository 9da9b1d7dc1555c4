package apiv1

import "github.com/fore-judge/fore/internal/lang/assist"

// Cursor asks about a place in Go source. Offset counts bytes, and Problem is an optional slug.
type Cursor struct {
	Code    *string `json:"code"`
	Offset  *int    `json:"offset"`
	Problem string  `json:"problem,omitempty"`
}

// Completions are what may be typed at a Cursor.
type Completions = assist.Completions

// Hovered describes the name at a Cursor. Hover is nil if there is none.
type Hovered struct {
	Hover *assist.Hover `json:"hover"`
}

// Called describes the call around a Cursor. Signature is nil if there is none.
type Called struct {
	Signature *assist.Signature `json:"signature"`
}
