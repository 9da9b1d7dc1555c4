package cli

import (
	"fmt"
	"net/http"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/api/client"
)

func newLogoutCommand() *cobra.Command {
	var r serverFlags
	cmd := &cobra.Command{
		Use:   "logout",
		Short: "Forget the token for a server",
		Long:  "Forget the token for a server. One that judge login made from your password is revoked too.",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return logOut(cmd, r) },
	}
	cmd.Flags().StringVar(&r.server, "server", "", "the server's `URL` (default: that of the last login)")
	return cmd
}

func logOut(cmd *cobra.Command, r serverFlags) error {
	c, err := r.connect()
	if err != nil {
		return err
	}
	logins, err := client.LoadLogins()
	if err != nil {
		return err
	}
	login, ok := logins.Servers[c.Server]
	if !ok {
		_, err := fmt.Fprintf(cmd.OutOrStdout(), "You are not logged in to %s.\n", c.Server)
		return err
	}
	delete(logins.Servers, c.Server)
	if err := logins.Save(); err != nil {
		return err
	}
	revoke(cmd, c.Server, login)
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "Logged out of %s.\n", c.Server)
	return err
}

// revoke ends a login's token, unless the user brought it and may be using it elsewhere.
func revoke(cmd *cobra.Command, server client.Server, login client.Login) {
	if !login.Issued {
		return
	}
	err := client.Client{Server: server, Token: login.Token}.RevokeToken(cmd.Context())
	if err != nil && !client.Refused(err, http.StatusUnauthorized) {
		fmt.Fprintf(cmd.ErrOrStderr(), "judge: warning: the old token still works until you revoke it at %s: %v\n", server.URL("/settings"), err)
	}
}
