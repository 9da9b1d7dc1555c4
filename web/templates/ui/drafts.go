package ui

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"github.com/fore-judge/fore/internal/model"
)

// DraftVersionParam is the query parameter by which a page without scripts opens one of its drafts.
const DraftVersionParam = "version"

// Drafted is a field whose drafts the server keeps.
type Drafted struct {
	Sheet model.DraftSheet
	// Text is what the field holds. Chosen says that it was just sent or asked for, so it goes before any draft.
	Text   string
	Chosen bool
}

// OpenDraft returns the field as a page opens it: with the draft of that ID if there is one.
func OpenDraft(sheet model.DraftSheet, id string) Drafted {
	if text, ok := sheet.Find(id); ok {
		return Drafted{Sheet: sheet, Text: text, Chosen: true}
	}
	return Drafted{Sheet: sheet, Text: sheet.Text()}
}

func (d Drafted) others() []model.Draft { return d.Sheet.Others(d.Text) }

func (d Drafted) hasRivals() bool { return slices.ContainsFunc(d.others(), model.Draft.IsOpen) }

// forScript is the Sheet of web/browser/src/drafts/keep.ts.
func (d Drafted) forScript() (string, error) {
	type version struct {
		ID       string    `json:"id"`
		Text     string    `json:"text"`
		Base     string    `json:"base"`
		Revision int       `json:"revision"`
		Closed   int       `json:"closed"`
		SavedAt  time.Time `json:"saved_at"`
	}
	sheet := struct {
		Subject model.DraftSubject `json:"subject"`
		Shelf   model.DraftSubject `json:"shelf"`
		Text    string             `json:"text"`
		Base    string             `json:"base"`
		Chosen  bool               `json:"chosen"`
		Drafts  []version          `json:"drafts"`
	}{Subject: d.Sheet.Subject, Shelf: cmp.Or(d.Sheet.Shelf, d.Sheet.Subject), Text: d.Sheet.Stored, Base: d.Sheet.Base, Chosen: d.Chosen}
	for _, v := range d.Sheet.Drafts {
		sheet.Drafts = append(sheet.Drafts, version{v.ID, v.Text, v.Base, v.Revision, v.Closed, v.SavedAt})
	}
	data, err := json.Marshal(sheet)
	return string(data), err
}
