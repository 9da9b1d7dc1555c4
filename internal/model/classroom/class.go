// Package classroom holds the rules of classes and assignments: deadlines,
// lateness, points and their export. It is pure. No grade is stored anywhere:
// each is worked out from the attempts and the terms as they now stand, so a
// moved deadline or an overturned verdict shows everywhere at once.
package classroom

import (
	"cmp"
	"strconv"
	"strings"
	"time"
)

// The most that there can be of each thing.
const (
	MaxClassesTaught = 50
	MaxStudents      = 500
	MaxAssignments   = 100
	MaxParts         = 40
	MaxProblems      = 100
	// MaxVersions is how often a student can change one written answer.
	MaxVersions = 50
)

// Class is a class as one of its members sees it.
type Class struct {
	ID   int64
	Name string
	// Teacher is the owner's name.
	Teacher string
	// Role is the viewer's, or empty for one who is only invited.
	Role Role
	// Teaches says that the viewer is on the staff.
	Teaches bool
	// JoinCode is empty unless the viewer is the owner or a co-teacher.
	JoinCode    string
	Students    int
	Assignments int
	// ArchivedAt is zero unless the class is archived.
	ArchivedAt time.Time
}

// IsArchived reports whether the class can only be read.
func (c Class) IsArchived() bool { return !c.ArchivedAt.IsZero() }

// Student is a member of a class.
type Student struct {
	ID int64
	// Name is their account's.
	Name     string
	JoinedAt time.Time
	// Identity is empty unless they are matched to the roster.
	Identity Identity
}

// Identity is who the roster says that a student is. Any field may be empty. Only the staff may see it.
type Identity struct {
	Name    string `json:"name"`
	Number  string `json:"number"`
	Address string `json:"address"`
}

// DisplayName is what the staff call the student: their real name, or else their account's.
func (s Student) DisplayName() string { return cmp.Or(s.Identity.Name, s.Name) }

// Assignment is ordered parts with a deadline.
type Assignment struct {
	ID, ClassID int64  `json:"-"`
	Title       string `json:"title"`
	// Instructions are Markdown.
	Instructions string `json:"instructions"`
	Terms
	// SetAt is when it was published. Until then it is zero, and only the staff see it.
	SetAt time.Time `json:"set_at,omitzero"`
	Parts []Part    `json:"parts"`
	// HoldMarks keeps marks from the students until ReleasedAt is set. See MarksHeld.
	HoldMarks  bool      `json:"hold_marks,omitempty"`
	ReleasedAt time.Time `json:"released_at,omitzero"`
	// ChargesEarlier holds code from before publishing to the deadline. Only an assignment that an older
	// judge published after its deadline has it, so that its grades stay as they were.
	ChargesEarlier bool `json:"-"`
}

// IsDraft reports whether students have yet to see the assignment.
func (a Assignment) IsDraft() bool { return a.SetAt.IsZero() }

// CanLosePart reports whether a part can be removed. A published assignment keeps its last.
func (a Assignment) CanLosePart() bool { return a.IsDraft() || len(a.Parts) > 1 }

// Points returns what all the parts are worth.
func (a Assignment) Points() (total Points) {
	for _, part := range a.Parts {
		total += part.Points
	}
	return total
}

// Part returns the part with the given ID.
func (a Assignment) Part(id int64) (Part, bool) {
	for _, part := range a.Parts {
		if part.ID == id {
			return part, true
		}
	}
	return Part{}, false
}

// Part is a problem to solve, or else a question to answer in writing.
type Part struct {
	ID int64 `json:"-"`
	// Problem is a slug, and Question is Markdown. Exactly one is set.
	Problem  string `json:"problem,omitempty"`
	Question string `json:"question,omitempty"`
	Points   Points `json:"points"`
	// PartialCredit lets code that is not accepted earn the share of the problem's groups that it passes.
	PartialCredit bool `json:"partial_credit,omitempty"`
	// VisibleShare is the percentage that the visible tests are then worth, if the problem has no groups.
	VisibleShare int `json:"visible_share,omitempty"`
}

// IsWritten reports whether the teacher marks the part.
func (p Part) IsWritten() bool { return p.Problem == "" }

// Titles are those of problems, by slug.
type Titles map[string]string

// Name returns a part's title, or its slug if the site no longer has the problem.
func (t Titles) Name(part Part) string {
	if part.IsWritten() {
		return "Written answer"
	}
	return cmp.Or(t[part.Problem], part.Problem)
}

// PrivateSlug returns the slug under which a class's own problem is served and
// recorded. It has a dot, so that no public problem can have it.
func PrivateSlug(classID int64, name string) string {
	return "c" + strconv.FormatInt(classID, 10) + "." + name
}

// IsPrivate reports whether a slug has the form of a class's own problem.
func IsPrivate(slug string) bool { return strings.Contains(slug, ".") }

// PrivateName returns the name that the teacher gave a private problem.
func PrivateName(slug string) string {
	_, name, _ := strings.Cut(slug, ".")
	return name
}
