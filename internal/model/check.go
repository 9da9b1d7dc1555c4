package model

// CheckStatus says how far the compiler is with a Run that the interpreter has rejected.
type CheckStatus string

// The statuses. All but CheckWaiting are final.
const (
	CheckWaiting CheckStatus = "checking"
	CheckDone    CheckStatus = "done"
	// CheckDropped says that its sender has sent newer code.
	CheckDropped CheckStatus = "dropped"
	// CheckFailed says that the judge had no room for it, or broke down.
	CheckFailed CheckStatus = "failed"
)

// A Check is the compiler's second look at a quick Run. The API gives it as is.
type Check struct {
	Status CheckStatus `json:"status"`
	// Result replaces the Run's. It is nil unless the check is done.
	Result *Result `json:"result"`
}
