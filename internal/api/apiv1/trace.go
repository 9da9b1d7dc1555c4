package apiv1

import "github.com/fore-judge/fore/internal/model"

// TraceRequest asks for one call of some code to be recorded. Its other fields are those of a model.TraceTarget.
type TraceRequest struct {
	Code       *string     `json:"code"`
	Test       *int        `json:"test,omitempty"`
	Args       string      `json:"args,omitempty"`
	Submission int64       `json:"submission,omitempty"`
	Seed       *model.Seed `json:"seed,omitempty"`
}
