package model

// Behaviour sums up what wrong code did on all the cases of one seed. Code with the same bug has
// the same Behaviour however it is written.
type Behaviour struct {
	// Digest is a hash of which cases failed, and of what the code gave for them.
	Digest string `json:"digest"`
	// Wrong counts the wrong answers among the Answered cases. A crash leaves the rest unanswered.
	Wrong    int `json:"wrong"`
	Answered int `json:"answered"`
}

// What a Test of a random function wants, which has no one right answer.
const (
	WantPossible = "a possible result"
	WantByChance = "what chance would give"
)

// IsRandom reports whether the test is of a random function.
func (t Test) IsRandom() bool { return t.Want == WantPossible || t.Want == WantByChance }
