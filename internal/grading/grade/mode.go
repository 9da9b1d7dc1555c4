package grade

// Mode says how much grading a Request asks for. The zero Mode is invalid.
type Mode string

const (
	// Live runs the visible tests on the interpreter alone, with a short
	// budget. Its result is provisional.
	Live Mode = "live"
	// Run runs the visible tests.
	Run Mode = "run"
	// Submit runs the visible and hidden cases and counts steps. Under Auto an
	// acceptance may come from the interpreter, with confirmation owed.
	Submit Mode = "submit"
	// Confirm is Submit with the final word: native where there is a
	// toolchain, and with the steps counted several times. It also serves for
	// rejudging.
	Confirm Mode = "confirm"
	// Shrink gives no verdict, but looks for a smaller case than one that has failed. See ShrinkRequest.
	Shrink Mode = "shrink"
	// Challenge and Meet give no verdict, but put accepted code to further inputs. See ChallengeRequest and MeetRequest.
	Challenge Mode = "challenge"
	Meet      Mode = "meet"
)
