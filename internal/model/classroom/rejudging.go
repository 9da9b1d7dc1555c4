package classroom

// Rejudging is how the judging of changed tests stands, in a class or in one assignment.
type Rejudging struct {
	// Waiting counts the submissions that are yet to be judged again.
	Waiting int
	// Recent are the latest changes of tests, newest first, with the points that they have moved so far.
	Recent []Change
}
