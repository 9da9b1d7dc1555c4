package classes

import (
	"slices"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/web/templates/classpage"
	"github.com/fore-judge/fore/web/templates/ui"
)

func (a area) showEditor(r request) error {
	choices, err := a.problemChoices(r)
	if err != nil {
		return err
	}
	return a.render(r, classpage.EditAssignment(r.Scope, choices))
}

// problemChoices returns the problems that the assignment could have and does not.
func (a area) problemChoices(r request) ([]classpage.ProblemGroup, error) {
	var groups []classpage.ProblemGroup
	offer := func(group, slug, label string) {
		if slices.ContainsFunc(r.Assignment.Parts, func(part classroom.Part) bool { return part.Problem == slug }) {
			return
		}
		if len(groups) == 0 || groups[len(groups)-1].Title != group {
			groups = append(groups, classpage.ProblemGroup{Title: group})
		}
		last := &groups[len(groups)-1]
		last.Problems = append(last.Problems, ui.Option{Value: slug, Label: label})
	}
	private, err := a.Store.ClassProblems(r.ctx, r.Class.ID)
	for _, p := range private {
		offer("Private to this class", p.Slug, p.Title)
	}
	for _, track := range a.Catalog.Tracks() {
		for _, p := range track.Problems {
			offer(track.Title, p.Slug, p.Title+" ("+string(p.Difficulty)+")")
		}
	}
	return groups, err
}

func (a area) addProblem(r request) error {
	slug := r.FormValue("problem")
	if r.Titles[slug] == "" {
		return a.finish(r, fault.New(fault.Invalid, "Choose a problem from the list."), a.showEditor, "", "")
	}
	return a.addPart(r, classroom.Part{Problem: slug})
}

func (a area) addQuestion(r request) error { return a.addPart(r, classroom.Part{}) }

func (a area) addPart(r request, part classroom.Part) error {
	part, err := readPart(r, part)
	if err == nil {
		err = a.Store.AddPart(r.ctx, r.Assignment.ID, part)
	}
	return a.finish(r, err, a.showEditor, r.URL("/edit"), "The part is added.")
}

func (a area) updatePart(r request) error {
	part, err := r.part()
	if err != nil {
		return err
	}
	if part, err = readPart(r, part); err == nil {
		err = a.Store.UpdatePart(r.ctx, part)
	}
	return a.finish(r, err, a.showEditor, r.URL("/edit"), "The part is saved.")
}

func readPart(r request, part classroom.Part) (_ classroom.Part, err error) {
	if part.IsWritten() {
		if part.Question, err = classroom.Question.Clean(r.FormValue("question")); err != nil {
			return part, err
		}
	}
	part.Points, err = classroom.ParsePoints(r.FormValue("points"), classroom.MaxPoints)
	return part, err
}

func (a area) movePart(r request) error {
	part, err := r.part()
	if err == nil {
		err = a.Store.MovePart(r.ctx, r.Assignment.ID, part.ID, movesUp(r))
	}
	return a.leaveFor(r, err, r.URL("/edit"), "")
}

func (a area) deletePart(r request) error {
	part, err := r.part()
	if err == nil {
		err = a.Store.DeletePart(r.ctx, part.ID)
	}
	return a.leaveFor(r, err, r.URL("/edit"), "The part is removed.")
}
