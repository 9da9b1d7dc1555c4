package classes

import (
	"slices"
	"strconv"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/templates/classpage"
	"github.com/fore-judge/fore/web/templates/ui"
)

// A typedAnswer is one box of a student's page, whose form sends them all.
type typedAnswer struct {
	text string
	// stamp is empty if a script keeps the box's drafts.
	stamp model.DraftStamp
}

// typedAnswers returns the form's answers by part. One that names no part is for the address's.
func (r request) typedAnswers() map[int64]typedAnswer {
	answers := map[int64]typedAnswer{}
	for id, fields := range r.rows("part", "answer", "draft") {
		answers[id] = typedAnswer{fields[0], model.DraftStamp(fields[1])}
	}
	if _, ok := answers[r.part]; !ok && r.part != 0 {
		answers[r.part] = typedAnswer{text: r.FormValue("answer")}
	}
	return answers
}

// rows reads fields that a form repeats, by the ID in the field named key. It is empty unless each is there as often.
func (r request) rows(key string, names ...string) map[int64][]string {
	form, rows := r.Request().PostForm, map[int64][]string{}
	if slices.ContainsFunc(names, func(name string) bool { return len(form[name]) != len(form[key]) }) {
		return rows
	}
	for i, text := range form[key] {
		if id, err := strconv.ParseInt(text, 10, 64); err == nil && rows[id] == nil {
			for _, name := range names {
				rows[id] = append(rows[id], form[name][i])
			}
		}
	}
	return rows
}

func (a area) handIn(r request) error {
	err := r.assignment.HandIn(r.ctx, r.part, r.typedAnswers()[r.part].text, a.throttle(r))
	if failure := a.keepAnswers(r, err == nil); failure != nil && err == nil {
		refusal := a.Refuse(r.Context, failure)
		err = fault.New(refusal.Code, "This answer is handed in, but your others could not be kept as drafts. "+refusal.Message)
	}
	return a.finish(r, err, a.showAssignment, r.URL(""), "Your answer is handed in.")
}

// keepAnswers makes drafts of what was typed on a page without scripts, and not handed in.
func (a area) keepAnswers(r request, handedIn bool) error {
	own, err := r.assignment.OwnWork(r.ctx)
	if err != nil {
		return err
	}
	typed := r.typedAnswers()
	for id, sheet := range classpage.AnswerSheets(own.Row, own.Answers) {
		answer := typed[id]
		if answer.stamp == "" || id != r.part && answer.stamp.Showed(answer.text) {
			continue
		} else if id == r.part && handedIn {
			answer.text = sheet.Stored
		}
		if sheet, err = a.Drafts.Fill(r.ctx, r.user, sheet); err != nil {
			return err
		}
		if _, err := a.Drafts.Keep(r.ctx, r.user, sheet, answer.stamp, answer.text); err != nil {
			return err
		}
	}
	return nil
}

func (a area) showOwnWork(r request) error {
	own, err := r.assignment.OwnWork(r.ctx)
	if err != nil {
		return err
	}
	boxes, typed := map[int64]ui.Drafted{}, r.typedAnswers()
	for id, sheet := range classpage.AnswerSheets(own.Row, own.Answers) {
		if sheet, err = a.Drafts.Fill(r.ctx, r.user, sheet); err != nil {
			return err
		}
		boxes[id] = ui.OpenDraft(sheet, r.QueryParam(ui.DraftVersionParam))
		if answer, ok := typed[id]; ok {
			boxes[id] = ui.Drafted{Sheet: sheet, Text: answer.text, Chosen: true}
		}
	}
	return a.render(r, classpage.OwnWork(r.Scope, own.Row, own.Answers, boxes))
}
