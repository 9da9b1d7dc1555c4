package model

import (
	"net/url"
	"time"
)

// A Receipt identifies one sending of a form, by hashes of which form it is and of what was in it.
type Receipt struct{ Form, Content []byte }

// An UnsentForm arrived after its sender's login had ended, and has had no effect.
type UnsentForm struct {
	ID     int64
	KeptAt time.Time
	// Action is where it was sent, and Page is where it was filled in.
	Action, Page string
	Fields       url.Values
	Files        []FormFile
}

// A FormFile was chosen in one of a form's fields.
type FormFile struct {
	Field string `json:"field"`
	Name  string `json:"name"`
	Data  []byte `json:"data"`
}
