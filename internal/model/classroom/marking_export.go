package classroom

import "time"

// MarkingExport is the marking in a user's export. It holds nothing that is held back from them,
// and names no student whom they have marked.
type MarkingExport struct {
	Overrides        []OwnOverride    `json:"overrides,omitempty"`
	CommentsReceived []OwnLineComment `json:"line_comments_received,omitempty"`
	CommentsWritten  []OwnLineComment `json:"line_comments_written,omitempty"`
	// GradeChanges are to the user's grades, and ChangesMade are by the user.
	GradeChanges []OwnChange `json:"grade_changes,omitempty"`
	ChangesMade  []OwnChange `json:"grade_changes_made,omitempty"`
}

// OwnOverride is an override of the user's points. Part is a slug or a question.
type OwnOverride struct {
	Assignment string    `json:"assignment"`
	Part       string    `json:"part"`
	Points     Points    `json:"points"`
	Reason     string    `json:"reason"`
	SetAt      time.Time `json:"set_at"`
}

// OwnLineComment is a comment on a line of code. SubmissionID is 0 unless the code is the user's.
type OwnLineComment struct {
	Assignment   string    `json:"assignment"`
	Problem      string    `json:"problem"`
	SubmissionID int64     `json:"submission_id,omitempty"`
	Line         int       `json:"line"`
	Text         string    `json:"text"`
	WrittenAt    time.Time `json:"written_at"`
}

// OwnChange is an entry of a log of grades. Before and After are nil unless it moved the user's points.
type OwnChange struct {
	Assignment string     `json:"assignment"`
	Part       int        `json:"part,omitempty"`
	Kind       ChangeKind `json:"kind"`
	At         time.Time  `json:"at"`
	Detail     string     `json:"detail,omitempty"`
	Before     *Points    `json:"before,omitempty"`
	After      *Points    `json:"after,omitempty"`
}
