package social

import (
	"fmt"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/community"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

func (h handlers) discussion(c echo.Context, forum *community.Forum) error {
	return h.showDiscussion(c, http.StatusOK, forum, templates.CommentDraft{})
}

func (h handlers) showDiscussion(c echo.Context, status int, forum *community.Forum, draft templates.CommentDraft) error {
	ratings, err := forum.Ratings(c.Request().Context())
	if err != nil {
		return err
	}
	thread, err := threadView(c, forum.Discussion(), draft)
	if err != nil {
		return err
	}
	firstSlug, err := forum.FirstSlug(c.Request().Context())
	if err != nil {
		return err
	}
	thread.DraftName = "discussion/" + firstSlug
	return h.Render(c, status, templates.DiscussionPage(forum.Problem, ratings, thread))
}

func threadView(c echo.Context, thread community.Thread, draft templates.CommentDraft) (templates.CommentThread, error) {
	page, err := handlerkit.Page(c, templates.CommentsPerPage)
	if err != nil {
		return templates.CommentThread{}, err
	}
	comments, err := thread.Comments(c.Request().Context(), page)
	return templates.CommentThread{Comments: comments.Items, Pager: handlerkit.Pager(c, page, comments.More), Draft: draft}, err
}

func (h handlers) commentOnProblem(c echo.Context) error {
	forum, err := h.Forum(c)
	if err != nil {
		return err
	}
	return h.comment(c, forum.Discussion(), func(status int, draft templates.CommentDraft) error {
		return h.showDiscussion(c, status, forum, draft)
	})
}

func (h handlers) commentOnSolution(c echo.Context) error {
	forum, solution, err := h.DiscussedSolution(c)
	if err != nil {
		return err
	}
	return h.comment(c, forum.SolutionThread(solution), func(status int, draft templates.CommentDraft) error {
		return h.showSolution(c, status, forum, solution, draft, templates.ChallengeForm{})
	})
}

// comment adds to a thread and goes to the new comment, or has the page shown again with the text still in it.
func (h handlers) comment(c echo.Context, thread community.Thread, showAgain func(int, templates.CommentDraft) error) error {
	ctx, body := c.Request().Context(), c.FormValue("body")
	var comment model.Comment
	err := h.Take(c, h.Limits.Post)
	if err == nil {
		comment, err = thread.Add(ctx, body)
	}
	if err != nil {
		refusal := h.Refuse(c, err)
		return showAgain(refusal.Status, templates.CommentDraft{Body: body, Error: refusal.Message})
	}
	length, err := thread.Len(ctx)
	if err != nil {
		return err
	}
	lastPage := (length-1)/templates.CommentsPerPage + 1
	return h.Redirect(c, fmt.Sprintf("%s?page=%d#comment-%d", templates.ThreadURL(comment.Thread), lastPage, comment.ID), "")
}

func (h handlers) deleteComment(c echo.Context) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	if handlerkit.MustAsk(c) {
		return h.Ask(c, templates.Question{
			Title: "Delete this comment?", Button: "Delete the comment",
			Consequence: "Its text goes for good. Replies to it stay.",
		})
	}
	if err := h.Community.DeleteComment(c.Request().Context(), handlerkit.UserID(c), id); err != nil {
		return err
	}
	return h.Redirect(c, handlerkit.Next(c, "/"), "Your comment is deleted.")
}

func (h handlers) rate(c echo.Context) error {
	forum, err := h.Forum(c)
	if err != nil {
		return err
	}
	var change model.RatingChange
	form := c.Request().PostForm
	if form.Has("quality") {
		quality, err := strconv.Atoi(form.Get("quality"))
		if err != nil {
			return community.ErrQuality
		}
		change.Quality = &quality
	}
	if form.Has("difficulty") {
		change.Difficulty = new(spec.Difficulty(form.Get("difficulty")))
	}
	if err := forum.Rate(c.Request().Context(), change); err != nil {
		return err
	}
	return h.Redirect(c, templates.ThreadURL(model.Thread{Problem: forum.Problem.Slug})+"#ratings", "")
}
