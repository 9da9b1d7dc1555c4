package cli

import (
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/api/client"
	"github.com/fore-judge/fore/internal/base/terminal"
)

type loginOptions struct {
	serverFlags
	name                      string
	passwordStdin, tokenStdin bool
}

func newLoginCommand() *cobra.Command {
	var o loginOptions
	cmd := &cobra.Command{
		Use:   "login [URL]",
		Short: "Log in to a server, for list, get and submit",
		Long: "Log in to a server with a name and password, or with an API token from its settings page.\n" +
			"The token is kept in your configuration folder, and is sent to that server only.",
		Example: "  judge login https://fore.example.org\n" +
			"  judge login localhost:8080 --name gopher --password-stdin < password.txt\n" +
			"  judge user token gopher | judge login --token-stdin",
		Args: cobra.MaximumNArgs(1),
		RunE: o.run,
	}
	o.addFlags(cmd)
	cmd.Flags().StringVar(&o.name, "name", "", "your account's `name`")
	cmd.Flags().BoolVar(&o.passwordStdin, "password-stdin", false, "read the password from standard input")
	cmd.Flags().BoolVar(&o.tokenStdin, "token-stdin", false, "read an API token from standard input")
	cmd.MarkFlagsMutuallyExclusive("password-stdin", "token-stdin")
	return cmd
}

func (o *loginOptions) run(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		o.server = args[0]
	}
	c, err := o.connect()
	if err != nil {
		return err
	}
	if c.Server.InTheClear() {
		fmt.Fprintf(cmd.ErrOrStderr(), "judge: warning: %s is not encrypted, so others on the network can read your password and token\n", c.Server)
	}
	login, err := o.authenticate(cmd, c.Server)
	if err != nil {
		return err
	}
	logins, err := client.LoadLogins()
	if err != nil {
		return err
	}
	replaced := logins.Servers[c.Server]
	logins.Current, logins.Servers[c.Server] = c.Server, login
	if err := logins.Save(); err != nil {
		return err
	}
	if replaced.Token != login.Token {
		revoke(cmd, c.Server, replaced)
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "Logged in to %s as %s.\n", c.Server, terminal.Line(login.User))
	return err
}

func (o *loginOptions) authenticate(cmd *cobra.Command, server client.Server) (client.Login, error) {
	switch {
	case o.tokenStdin:
		token, err := readPasswordLine(cmd.InOrStdin())
		if err != nil {
			return client.Login{}, err
		}
		return adoptToken(cmd, server, token)
	case o.token != "" && o.name == "" && !o.passwordStdin:
		return adoptToken(cmd, server, o.token)
	}
	credentials, err := o.credentials(cmd, server)
	if err != nil {
		return client.Login{}, err
	}
	credentials.Label = "judge login"
	issued, err := client.Client{Server: server}.LogIn(cmd.Context(), credentials)
	return client.Login{User: issued.User, Token: issued.Token, Issued: true}, err
}

func adoptToken(cmd *cobra.Command, server client.Server, token string) (client.Login, error) {
	token = strings.TrimSpace(token)
	if err := client.CheckToken(token); err != nil {
		return client.Login{}, err
	}
	me, err := client.Client{Server: server, Token: token}.Me(cmd.Context())
	if client.Refused(err, http.StatusUnauthorized) {
		err = fmt.Errorf("%s does not know that token: make a new one at %s", server, server.URL("/settings"))
	}
	return client.Login{User: me.Name, Token: token}, err
}

func (o *loginOptions) credentials(cmd *cobra.Command, server client.Server) (c apiv1.Credentials, err error) {
	c.Name = strings.TrimSpace(o.name)
	if o.passwordStdin {
		if c.Name == "" {
			return c, errors.New("--password-stdin needs --name")
		}
		c.Password, err = readPasswordLine(cmd.InOrStdin())
		return c, err
	}
	prompt, ok := terminal.NewPrompt(cmd.InOrStdin(), cmd.ErrOrStderr())
	if !ok {
		return c, errors.New("there is no terminal to ask on: pass --name with --password-stdin, or --token-stdin")
	}
	if c.Name == "" {
		if c.Name, err = prompt.Ask(fmt.Sprintf("Name at %s: ", server)); err != nil {
			return c, err
		}
	}
	c.Password, err = prompt.AskSecret("Password: ")
	return c, err
}
