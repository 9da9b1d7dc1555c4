package spec

// Random declares the statistics of a random function. Every check is made on
// the samples of every set.
type Random struct {
	// Noun says what the calls are, in the plural: "games". The default is "calls".
	Noun   string
	Sets   []SampleSet
	Checks []Check
}

// SampleSet is one list of arguments, with which Target is called Samples times.
type SampleSet struct {
	// Key is the set's place in the file, such as "random.sets[0]".
	Key     string
	Args    []Literal
	Samples int
}

// CheckKind names a statistic. It is also the key that holds the check's Expr.
type CheckKind string

// The statistics that an author can declare.
const (
	// Always is a property of every sample: Expr is a bool.
	Always CheckKind = "always"
	// Value is a distribution: Expr is one value, drawn from Uniform or Weights.
	Value CheckKind = "value"
	// Each is a distribution too: Expr is a slice, and each of its positions has it.
	Each CheckKind = "each"
	// Subset says that Expr is a slice of Size distinct values of Uniform, in
	// any order, and that every such set is equally likely.
	Subset CheckKind = "subset"
	// Proportion is an estimator: Expr is a float64, the share of successes in
	// Trials independent trials that each succeed with probability Chance.
	Proportion CheckKind = "proportion"
	// Estimate is any other estimator: Expr is a float64 between Min and Max,
	// with the given Mean and standard deviation SD.
	Estimate CheckKind = "estimate"
)

// Check is one statistic. Expr is a Go expression over Target's parameters and
// its result, got (got2 and so on for further results). The other expressions
// are over the parameters alone. All may use the problem's helpers.
type Check struct {
	// Key is the check's place in the file, such as "random.checks[1]". An
	// expression's place is Key plus ".uniform", or "." and Kind for Expr.
	Key  string
	Kind CheckKind
	Expr string
	// When, if set, is a bool that limits the check to some arguments.
	When string

	// Uniform is a slice of equally likely values, and Weights a map from
	// values to relative weights. A distribution has exactly one of them.
	Uniform, Weights string
	// Size is an int.
	Size string
	// Trials is an int and Chance a float64.
	Trials, Chance string
	// Mean, SD, Min and Max are float64s.
	Mean, SD, Min, Max string

	// Within asks that the positions of Each be independent of one another.
	Within bool
	// Between asks that successive calls be independent.
	Between bool

	// Says words the explanation. For Always it is the rule ("Exactly one door
	// holds the car"), for a distribution what a value did ("held the car"), and
	// for an estimator its name ("win rate").
	Says string
	// Label names a value in the explanation, with {} in its place: "Face {}".
	Label string
}
