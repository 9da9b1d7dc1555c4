package classes

import (
	"fmt"
	"strconv"

	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/templates/classpage"
)

func (a area) showCode(r request) error {
	code, err := r.assignment.CommentedCode(r.ctx, r.part, r.submission)
	if err != nil {
		return err
	}
	line, _ := strconv.Atoi(r.FormValue("line")) // With none, the form for a new comment is under the code.
	return a.render(r, classpage.CommentedCode(r.Scope, code, line))
}

func (r request) commentForm() classes.CommentForm {
	return classes.CommentForm{Line: r.FormValue("line"), Text: r.FormValue("comment"), Shown: r.FormValue("shown")}
}

func (a area) addComment(r request) error {
	line, err := r.assignment.AddComment(r.ctx, r.part, r.submission, r.commentForm())
	return a.finish(r, err, a.showCode, fmt.Sprint(r.CodeURL(r.part, r.submission), "#line-", line), "The comment is added.")
}

func (a area) editComment(r request) error {
	err := r.assignment.EditComment(r.ctx, r.part, r.submission, r.comment, r.commentForm())
	return a.finish(r, err, a.showCode, fmt.Sprint(r.CodeURL(r.part, r.submission), "#comment-", r.comment), "The comment is saved.")
}

func (a area) deleteComment(r request) error {
	err := r.assignment.DeleteComment(r.ctx, r.part, r.submission, r.comment, r.FormValue("shown"))
	return a.finish(r, err, a.showCode, r.CodeURL(r.part, r.submission), "The comment is deleted.")
}
