// Package apiv1 holds the bodies of the JSON API's requests and answers, for
// the server and its clients alike. The OpenAPI document describes them.
//
// In a request, a pointer tells a missing field from an empty one.
package apiv1

import "github.com/fore-judge/fore/internal/base/fault"

// Prefix starts the path of every route.
const Prefix = "/api/v1"

// Failure is the body of every answer that is not a success.
type Failure struct {
	Error Error `json:"error"`
}

// Error says what went wrong.
type Error struct {
	Code    fault.Code `json:"code"`
	Message string     `json:"message"`
}

// Paging places one page in a longer list.
type Paging struct {
	Page int  `json:"page"`
	More bool `json:"more"`
}
