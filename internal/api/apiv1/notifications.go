package apiv1

import (
	"time"

	"github.com/fore-judge/fore/internal/model"
)

// Notification is one or more events about the same thing. Its ID and time are the latest one's.
type Notification struct {
	ID        int64              `json:"id"`
	Kind      model.EventKind    `json:"kind"`
	Outcome   model.EventOutcome `json:"outcome,omitempty"`
	Summary   string             `json:"summary"`
	Excerpt   string             `json:"excerpt,omitempty"`
	Count     int                `json:"count"`
	Actors    []string           `json:"actors"`
	Problem   string             `json:"problem,omitempty"`
	URL       string             `json:"url"`
	Read      bool               `json:"read"`
	CreatedAt time.Time          `json:"created_at"`
}

// Notifications is a page of the caller's inbox.
type Notifications struct {
	Notifications []Notification    `json:"notifications"`
	Unread        int               `json:"unread"`
	Muted         []model.EventKind `json:"muted"`
	Paging
}

// ReadThrough marks notifications as read, up to the one with this ID.
type ReadThrough struct {
	Through *int64 `json:"through"`
}
