package classes

import (
	"net/url"
	"slices"

	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
	"github.com/fore-judge/fore/web/templates/classpage"
	"github.com/fore-judge/fore/web/templates/ui"
)

func partForm(fields url.Values) classes.PartForm {
	return classes.PartForm{
		Question: fields.Get("question"), Points: fields.Get("points"), Shown: fields.Get("shown"),
		PartialCredit: fields.Get("partial") != "", VisibleShare: fields.Get("visible_share"),
	}
}

// problemGroups lays out the menu of problems to add.
func problemGroups(choices classes.Choices) []classpage.ProblemGroup {
	groups := []classpage.ProblemGroup{{Title: "Private to this class"}}
	for _, p := range choices.Private {
		groups[0].Problems = append(groups[0].Problems, ui.Option{Value: p.Slug, Label: p.Title})
	}
	for _, track := range choices.Tracks {
		group := classpage.ProblemGroup{Title: track.Title}
		if track.Course != "" {
			group.Title = track.Course + ": " + track.Title
		}
		for _, p := range track.Problems {
			group.Problems = append(group.Problems, ui.Option{Value: p.Slug, Label: p.Title + " (" + string(p.Difficulty) + ")"})
		}
		groups = append(groups, group)
	}
	return slices.DeleteFunc(groups, func(g classpage.ProblemGroup) bool { return len(g.Problems) == 0 })
}

func (a area) showEditor(r request) error {
	choices, err := r.assignment.Choices(r.ctx)
	if err != nil {
		return err
	}
	if r.Groups, err = r.assignment.Groups(r.ctx); err != nil {
		return err
	}
	return a.render(r, classpage.EditAssignment(r.Scope, problemGroups(choices)))
}

func (a area) addProblem(r request) error {
	own := r.ownSection(classpage.NewProblem)
	return a.finishEditing(r, own, r.assignment.AddProblem(r.ctx, own.Get("problem"), partForm(own)), r.URL("/edit"), "The part is added.")
}

func (a area) addQuestion(r request) error {
	own := r.ownSection(classpage.NewQuestion)
	return a.finishEditing(r, own, r.assignment.AddQuestion(r.ctx, partForm(own)), r.URL("/edit"), "The part is added.")
}

func (a area) updatePart(r request) error {
	own := r.ownSection(classpage.PartSection(r.part))
	return a.finishEditing(r, own, r.assignment.UpdatePart(r.ctx, r.part, partForm(own)), r.URL("/edit"), "The part is saved.")
}

func (a area) movePart(r request) error {
	return a.finishEditing(r, nil, r.assignment.MovePart(r.ctx, r.part, r.movesUp()), r.URL("/edit"), "")
}

func (a area) deletePart(r request) error {
	// The last part is refused without asking first.
	if handlerkit.MustAsk(r.Context) && r.Assignment.CanLosePart() {
		return a.Ask(r.Context, templates.Question{
			Title: "Remove this problem?", Button: "Remove the problem",
			Consequence: "Its points leave every student's grade for “" + r.Assignment.Title + "”. Its overrides and comments go for good. Students keep their code.",
		})
	}
	return a.finishEditing(r, nil, r.assignment.DeletePart(r.ctx, r.part), r.URL("/edit"), "The part is removed.")
}
