package classpage

import (
	"fmt"
	"slices"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/web/templates/ui"
)

// RefusedMark is a mark as it was typed, and why it was not saved.
type RefusedMark struct{ Mark, Feedback, Message string }

// handIn is one version of one student's answer to the part at an index.
type handIn struct {
	classroom.Row
	part int
	try  classroom.Try
}

// markingPage is one page of the answers to all of an assignment's questions.
type markingPage struct {
	ui.Pager
	handIns []handIn
	// answered says which parts have an answer on any page.
	answered map[int]bool
}

func (s Scope) markingPage(rows []classroom.Row, page model.Page) markingPage {
	p := markingPage{answered: map[int]bool{}}
	var all []handIn
	for i, part := range s.Assignment.Parts {
		if part.IsWritten() {
			handIns := markingOrder(rows, i)
			all, p.answered[i] = append(all, handIns...), len(handIns) > 0
		}
	}
	for i, h := range all {
		// Saving the others may have moved a refused mark to another page.
		if _, refused := s.Refused.Marks[h.try.ID]; refused || i/page.Size+1 == page.Number {
			p.handIns = append(p.handIns, h)
		}
	}
	p.Pager = ui.Pager{Page: page.Number, HasNext: len(all) > page.Number*page.Size, URL: func(n int) string { return s.URL("/answers" + pageQuery(n)) }}
	return p
}

func pageQuery(number int) string {
	if number == 1 {
		return ""
	}
	return fmt.Sprint("?page=", number)
}

func (p markingPage) of(part int) []handIn {
	return slices.DeleteFunc(slices.Clone(p.handIns), func(h handIn) bool { return h.part != part })
}

func markingOrder(rows []classroom.Row, part int) []handIn {
	var waiting, rest []handIn
	for _, row := range rows {
		g := row.Grades[part]
		toMark := g.ToMark()
		for _, try := range toMark {
			waiting = append(waiting, handIn{row, part, try})
		}
		for _, try := range g.Versions() {
			if !slices.Contains(toMark, try) {
				rest = append(rest, handIn{row, part, try})
			}
		}
	}
	return append(waiting, rest...)
}

func (s Scope) markURL(answerID int64) string { return s.URL(fmt.Sprintf("/answers/%d", answerID)) }

// markDraftName is what the browser keeps a typed mark under. The latest version's goes by the student,
// so it is still offered when they hand in another, which takes that one's place on the page.
func (s Scope) markDraftName(g classroom.Grade, answer classroom.AnswerVersion) string {
	if g.Tries[len(g.Tries)-1].ID == answer.ID {
		return s.HistoryURL(answer.StudentID, g.Part.ID)
	}
	return s.markURL(answer.ID)
}
