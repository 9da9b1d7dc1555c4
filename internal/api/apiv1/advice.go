package apiv1

// Advice answers a request for notes on a solution.
type Advice struct {
	Notes []AdviceNote `json:"notes"`
}

// AdviceNote is what one analyzer has to say. Title and Why are Markdown.
type AdviceNote struct {
	Check   string     `json:"check"`
	Tool    string     `json:"tool"`
	Title   string     `json:"title"`
	Why     string     `json:"why"`
	Finding string     `json:"finding"`
	Lines   []int      `json:"lines"`
	Fix     *AdviceFix `json:"fix"`
}

// AdviceFix is all of the code once a note has been followed.
type AdviceFix struct {
	Code       string `json:"code"`
	Diff       string `json:"diff"`
	GolfChange int    `json:"golf_change"`
}
