package classpage

import (
	"strconv"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// AnswerSheets returns, by part, what a student last handed in for each written question.
func AnswerSheets(row classroom.Row, answers map[int64]classroom.AnswerVersion) map[int64]model.DraftSheet {
	sheets := map[int64]model.DraftSheet{}
	for _, g := range row.Grades {
		if !g.Part.IsWritten() {
			continue
		}
		sheet := model.DraftSheet{Subject: model.AnswerSubject(g.Part.ID)}
		for _, try := range g.Tries {
			sheet.Stored, sheet.Base = answers[try.ID].Text, strconv.FormatInt(try.ID, 10)
		}
		sheets[g.Part.ID] = sheet
	}
	return sheets
}

// firstAnswerURL is where the form of a student's page goes, or nothing if it has no question.
func (s Scope) firstAnswerURL() string {
	for _, part := range s.Assignment.Parts {
		if part.IsWritten() {
			return s.PartURL(part, "/answer")
		}
	}
	return ""
}
