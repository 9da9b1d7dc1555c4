package api

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

// accountData is all of a user's data but their submissions and files, which may be too many to hold.
type accountData struct {
	Account       apiv1.Me          `json:"account"`
	Mail          apiv1.Mail        `json:"mail"`
	Identities    []apiv1.Identity  `json:"identities"`
	Tokens        []apiv1.Token     `json:"tokens"`
	Following     []string          `json:"following"`
	SolutionVotes []int64           `json:"solution_votes"`
	Ratings       []apiv1.Rating    `json:"ratings"`
	Comments      []apiv1.Comment   `json:"comments"`
	Proposals     []apiv1.Proposal  `json:"proposals"`
	Classes       classroom.Export  `json:"classes"`
	Drafts        []apiv1.TextDraft `json:"drafts"`
	Challenges    []apiv1.Challenge `json:"challenges"`

	UnsentForms        []apiv1.UnsentForm   `json:"unsent_forms"`
	Notifications      []apiv1.Notification `json:"notifications"`
	MutedNotifications []model.EventKind    `json:"muted_notifications"`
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
	// The object is left open for the long lists to stream into.
	out, ctx, userID := c.Response(), c.Request().Context(), handlerkit.UserID(c)
	if err := c.Blob(http.StatusOK, echo.MIMEApplicationJSON, bytes.TrimSuffix(head, []byte("\n}"))); err != nil {
		return err
	}
	if err := streamList(ctx, out, "files", userID, h.Accounts.ExportFiles, toUploadedFile); err != nil {
		return err
	}
	if err := streamList(ctx, out, "submissions", userID, h.Accounts.ExportSubmissions, toSubmission); err != nil {
		return err
	}
	_, err = io.WriteString(out, "\n}\n")
	return err
}

func (h handlers) gather(c echo.Context) (accountData, error) {
	me, err := h.describeCaller(c)
	if err != nil {
		return accountData{}, err
	}
	ctx, userID := c.Request().Context(), handlerkit.UserID(c)
	notifications, err := h.Inbox.Export(ctx, userID)
	if err != nil {
		return accountData{}, err
	}
	muted, err := h.Inbox.Muted(ctx, userID)
	if err != nil {
		return accountData{}, err
	}
	data, err := h.Accounts.Export(ctx, userID)
	return accountData{
		Account:       me,
		Mail:          toMail(data.Mail, data.UnsentMail),
		Identities:    each(data.Identities, func(id model.ProviderIdentity) apiv1.Identity { return apiv1.Identity(id) }),
		Tokens:        each(data.Tokens, toToken),
		Following:     orEmpty(data.Following),
		SolutionVotes: orEmpty(data.SolutionVotes),
		Ratings:       each(data.Ratings, toRating),
		Comments:      each(data.Comments, toComment),
		Proposals:     each(data.Proposals, toProposal),
		Classes:       data.Classes,
		Drafts:        each(data.Drafts, toTextDraft),
		Challenges:    each(data.Challenges, toChallenge),

		UnsentForms:        each(data.UnsentForms, toUnsentForm),
		Notifications:      each(notifications, toNotification),
		MutedNotifications: orEmpty(muted),
	}, err
}

func toMail(settings model.MailSettings, unsent []model.Mail) apiv1.Mail {
	return apiv1.Mail{
		Address: settings.Verified, UnverifiedAddress: settings.Unverified, InboxMail: settings.WantsInbox,
		Unsent: each(unsent, func(m model.Mail) apiv1.UnsentMail {
			return apiv1.UnsentMail{Kind: string(m.Kind), Address: m.Address, State: string(m.State), CreatedAt: m.CreatedAt}
		}),
	}
}

// streamList adds a key to an open object, with the list that export hands over for a user.
func streamList[From, To any](ctx context.Context, w io.Writer, key string, userID int64,
	export func(context.Context, int64, func(From) error) error, convert func(From) To) error {
	const indent = "    "
	if _, err := fmt.Fprintf(w, ",\n  %q: [", key); err != nil {
		return err
	}
	separator := "\n" + indent
	err := export(ctx, userID, func(from From) error {
		item, err := json.MarshalIndent(convert(from), indent, "  ")
		if err == nil {
			_, err = io.WriteString(w, separator+string(item))
		}
		separator = ",\n" + indent
		return err
	})
	if err == nil {
		_, err = io.WriteString(w, "\n  ]")
	}
	return err
}

func toUploadedFile(f model.UploadedFile) apiv1.UploadedFile {
	return apiv1.UploadedFile{Proposal: f.ProposalID, Problem: f.PrivateSlug, Name: f.Name, Data: orEmpty(f.Data), Published: f.Published}
}

func toUnsentForm(f model.UnsentForm) apiv1.UnsentForm {
	return apiv1.UnsentForm{Action: f.Action, Fields: f.Fields, Files: orEmpty(f.Files), KeptAt: f.KeptAt}
}
