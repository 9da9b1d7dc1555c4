package classroom

// A ProblemChange is what sending a problem to a class did.
type ProblemChange string

// The changes.
const (
	ProblemCreated   ProblemChange = "created"
	ProblemUpdated   ProblemChange = "updated"
	ProblemUnchanged ProblemChange = "unchanged"
	// ProblemRefused is one that failed its check, or could not be read or kept.
	ProblemRefused ProblemChange = "refused"
	// ProblemSkipped is a file that was not taken for a problem.
	ProblemSkipped ProblemChange = "skipped"
)
