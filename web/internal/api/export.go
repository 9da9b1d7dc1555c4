package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

// exportBatch is how many submissions are in memory at a time.
const exportBatch = 50

// archive is all of a user's data but their submissions, which may be too many to hold.
type archive struct {
	Account       apiv1.Me         `json:"account"`
	Tokens        []apiv1.Token    `json:"tokens"`
	Following     []string         `json:"following"`
	SolutionVotes []int64          `json:"solution_votes"`
	Ratings       []apiv1.Rating   `json:"ratings"`
	Comments      []apiv1.Comment  `json:"comments"`
	Proposals     []apiv1.Proposal `json:"proposals"`
	Classes       classroom.Export `json:"classes"`
}

func (h handlers) export(c echo.Context) error {
	data, err := h.gather(c)
	if err != nil {
		return err
	}
	head, err := json.MarshalIndent(data, "", "  ")
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderContentDisposition, `attachment; filename="fore-data.json"`)
	// The object is left open for the submissions to stream into.
	head = append(bytes.TrimSuffix(head, []byte("\n}")), ",\n  \"submissions\": ["...)
	if err := c.Blob(http.StatusOK, echo.MIMEApplicationJSON, head); err != nil {
		return err
	}
	if err := h.writeSubmissions(c.Request().Context(), c.Response(), handlerkit.UserID(c)); err != nil {
		return err
	}
	_, err = io.WriteString(c.Response(), "\n  ]\n}\n")
	return err
}

func (h handlers) gather(c echo.Context) (archive, error) {
	ctx, id := c.Request().Context(), handlerkit.UserID(c)
	account, accountErr := h.describeCaller(c)
	tokens, tokensErr := h.Store.Tokens(ctx, id)
	following, followingErr := h.Store.Following(ctx, id)
	votes, votesErr := h.Store.SolutionVotes(ctx, id)
	ratings, ratingsErr := h.Store.RatingsBy(ctx, id)
	comments, commentsErr := h.Store.CommentsBy(ctx, id)
	proposals, proposalsErr := h.Store.ProposalsBy(ctx, id)
	classes, classesErr := h.Store.ClassData(ctx, id)
	return archive{
		Account:       account,
		Tokens:        each(tokens, toToken),
		Following:     orEmpty(following),
		SolutionVotes: orEmpty(votes),
		Ratings:       each(ratings, toRating),
		Comments:      each(comments, toComment),
		Proposals:     each(proposals, toProposal),
		Classes:       classes,
	}, errors.Join(accountErr, tokensErr, followingErr, votesErr, ratingsErr, commentsErr, proposalsErr, classesErr)
}

func (h handlers) writeSubmissions(ctx context.Context, w io.Writer, userID int64) error {
	const indent = "    "
	separator, last := "\n"+indent, int64(0)
	for {
		batch, err := h.Store.UserSubmissions(ctx, userID, last, exportBatch)
		if err != nil || len(batch) == 0 {
			return err
		}
		for _, submission := range batch {
			item, err := json.MarshalIndent(toSubmission(submission), indent, "  ")
			if err != nil {
				return err
			}
			if _, err := io.WriteString(w, separator+string(item)); err != nil {
				return err
			}
			separator, last = ",\n"+indent, submission.ID
		}
	}
}
