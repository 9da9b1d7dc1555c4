package apiv1

// Workspace is what it takes to run a problem's visible tests with go test. Its
// Go is declarations and expressions, whose imports may be left out.
type Workspace struct {
	Slug      string           `json:"slug"`
	Title     string           `json:"title"`
	Statement string           `json:"statement"`
	Hints     []string         `json:"hints"`
	Images    []WorkspaceImage `json:"images,omitempty"`
	Forbid    []string         `json:"forbid"`
	Require   []string         `json:"require"`
	Blank     bool             `json:"blank"`
	Starter   string           `json:"starter"`
	Provided  string           `json:"provided"`
	Driver    string           `json:"driver"`
	// Helpers holds only those of the author's helpers that the rest uses.
	Helpers string `json:"helpers"`
	// Checker declares func Check, if a test is decided by it.
	Checker string          `json:"checker"`
	Compare Comparison      `json:"compare"`
	Tests   []WorkspaceTest `json:"tests"`
	// TestFiles are the visible Go test files of a problem that such files grade.
	TestFiles []TestFile `json:"test_files,omitempty"`
	// TestedSignature is set if the solver writes tests, and declares what they test.
	TestedSignature string `json:"tested_signature,omitempty"`
	// Program is set if the solution is a whole program, whose tests have Stdin and no Expr.
	Program *ProgramComparison `json:"program,omitempty"`
}

// WorkspaceImage is an image that the statement or a hint shows, with its path there.
type WorkspaceImage struct {
	Path string `json:"path"`
	Data []byte `json:"data"`
}

// Comparison says when a result counts as the wanted one.
type Comparison struct {
	Relative      float64 `json:"relative"`
	Absolute      float64 `json:"absolute"`
	AnyOrder      bool    `json:"any_order"`
	AnyOrderDeep  bool    `json:"any_order_deep"`
	ErrorMessages bool    `json:"error_messages"`
}

// ProgramComparison says when a program's output counts as the wanted one.
type ProgramComparison struct {
	Exact    bool    `json:"exact"`
	AnyCase  bool    `json:"any_case"`
	Relative float64 `json:"relative"`
	Absolute float64 `json:"absolute"`
	// CheckerTakesWant says that Check takes the wanted output after the input and the output.
	CheckerTakesWant bool `json:"checker_takes_want"`
}

// WorkspaceTest is a visible test as Go.
type WorkspaceTest struct {
	Name string `json:"name"`
	// Call is for people, and may be cut short. Expr is whole.
	Call string `json:"call"`
	Expr string `json:"expr"`
	// Args are what Check takes before the results.
	Args      []string       `json:"args"`
	Results   []WantedResult `json:"results"`
	DecidedBy Decider        `json:"decided_by"`
	// Repeat is how often to make the call.
	Repeat int `json:"repeat"`
	// Stdin and Stdout are a program's. Both are nil if they were too large to send.
	Stdin  *string `json:"stdin,omitempty"`
	Stdout *string `json:"stdout,omitempty"`
}

// WantedResult is one result of a test. Want is empty if there is no answer to show.
type WantedResult struct {
	Type string `json:"type"`
	Want string `json:"want"`
}

// Decider is what says whether a test has passed.
type Decider string

// The deciders. Under ByServer the wanted results are at most one right answer of many.
const (
	ByAnswer  Decider = "answer"
	ByChecker Decider = "checker"
	ByServer  Decider = "server"
)

// TestFile is a file of Go tests.
type TestFile struct {
	Name string `json:"name"`
	Text string `json:"text"`
}
