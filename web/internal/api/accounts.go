package api

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

// issueToken is the API's only source of tokens, so that a stolen one cannot make more.
func (h handlers) issueToken(admit func(c echo.Context, name, password string) (model.User, error)) echo.HandlerFunc {
	return func(c echo.Context) error {
		body, err := handlerkit.ReadJSON[apiv1.Credentials](c)
		if err != nil {
			return err
		}
		user, err := admit(c, body.Name, body.Password)
		if err != nil {
			return err
		}
		token, err := h.Accounts.IssueToken(c.Request().Context(), user.ID, cmp.Or(body.Label, "API login"))
		if err != nil {
			return err
		}
		return c.JSON(http.StatusOK, apiv1.Login{Token: token.Secret, User: user.Name})
	}
}

// logIn tells everyone who fails how to do without a password, and so tells nothing of the account.
func (h handlers) logIn(c echo.Context, name, password string) (model.User, error) {
	user, err := h.LogIn(c, name, password)
	if provider := h.SignIn.Provider(); provider != "" && fault.Is(err, fault.Unauthorized) {
		err = fault.Newf(fault.Unauthorized, "%v If you sign in with %s, create a token at %s and give it to judge login --token-stdin.",
			err, provider, h.AbsoluteURL(c, "/settings"))
	}
	return user, err
}

func (h handlers) revokeOwnToken(c echo.Context) error {
	secret, ok := handlerkit.BearerToken(c)
	if !ok {
		return fault.New(fault.Invalid, "This request carries no API token to revoke.")
	}
	return done(c, h.Accounts.RevokeToken(c.Request().Context(), secret))
}

func (h handlers) me(c echo.Context) error {
	me, err := h.describeCaller(c)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, me)
}

func (h handlers) describeCaller(c echo.Context) (apiv1.Me, error) {
	ctx, user := c.Request().Context(), handlerkit.User(c)
	standing, err := h.Solving.Standing(ctx, user.ID)
	if err != nil {
		return apiv1.Me{}, err
	}
	notices, err := h.Solving.Notices(ctx, user.ID)
	return apiv1.Me{
		Name: user.Name, Moderator: user.Moderator, SharesSolutions: user.SharesSolutions, CreatedAt: user.CreatedAt,
		Standing: toStanding(standing),
		Notices: each(notices, func(n model.Notice) apiv1.Notice {
			return apiv1.Notice{Submission: n.SubmissionID, Problem: n.Problem, Message: n.Message}
		}),
	}, err
}

func (h handlers) deleteAccount(c echo.Context) error {
	body, err := handlerkit.ReadJSON[apiv1.Confirmation](c)
	if err != nil {
		return err
	}
	return done(c, h.DeleteAccount(c, body.Password))
}

func (h handlers) changePassword(c echo.Context) error {
	body, err := handlerkit.ReadJSON[apiv1.PasswordChange](c)
	if err != nil {
		return err
	}
	if err := h.ConfirmPassword(c, body.Current); err != nil {
		return err
	}
	return done(c, h.Accounts.SetPassword(c.Request().Context(), handlerkit.UserID(c), body.New))
}

func (h handlers) setSharing(c echo.Context, on bool) error {
	return h.Accounts.SetSharing(c.Request().Context(), handlerkit.UserID(c), on)
}

func (h handlers) tokens(c echo.Context) error {
	tokens, err := h.Accounts.Tokens(c.Request().Context(), handlerkit.UserID(c))
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apiv1.Tokens{Tokens: each(tokens, toToken)})
}

func (h handlers) revokeToken(c echo.Context) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	return done(c, h.Accounts.DeleteToken(c.Request().Context(), handlerkit.UserID(c), id))
}

func toToken(t model.Token) apiv1.Token { return apiv1.Token(t) }
