package api

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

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
	me, err := h.describeCaller(c)
	if err != nil {
		return archive{}, err
	}
	data, err := h.Accounts.Export(c.Request().Context(), handlerkit.UserID(c))
	return archive{
		Account:       me,
		Tokens:        each(data.Tokens, toToken),
		Following:     orEmpty(data.Following),
		SolutionVotes: orEmpty(data.SolutionVotes),
		Ratings:       each(data.Ratings, toRating),
		Comments:      each(data.Comments, toComment),
		Proposals:     each(data.Proposals, toProposal),
		Classes:       data.Classes,
	}, err
}

func (h handlers) writeSubmissions(ctx context.Context, w io.Writer, userID int64) error {
	const indent = "    "
	separator := "\n" + indent
	return h.Accounts.ExportSubmissions(ctx, userID, func(submission model.Submission) error {
		item, err := json.MarshalIndent(toSubmission(submission), indent, "  ")
		if err == nil {
			_, err = io.WriteString(w, separator+string(item))
		}
		separator = ",\n" + indent
		return err
	})
}
