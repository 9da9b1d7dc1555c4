package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/api/client"
)

// serverFlags holds the flags of the commands that talk to a server.
type serverFlags struct{ server, token string }

func (r *serverFlags) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&r.server, "server", "", "the server's `URL` (default: that of the last login, or "+string(client.DefaultServer)+")")
	cmd.Flags().StringVar(&r.token, "token", "", "an API `token` (default: the one stored for that server)")
}

// connect returns a client for the server that the flags name, or else that of the last login.
func (r serverFlags) connect() (client.Client, error) { return r.connectNear("") }

// connectNear prefers the server that a folder came from, if the user has logged
// in there. A folder can come from anyone, so it never steers a token that a flag gave.
func (r serverFlags) connectNear(origin client.Server) (c client.Client, err error) {
	logins, err := client.LoadLogins()
	if err != nil {
		return c, err
	}
	c = client.Client{Server: cmp.Or(logins.Current, client.DefaultServer), Token: strings.TrimSpace(r.token)}
	if r.server != "" {
		if c.Server, err = client.ParseServer(r.server); err != nil {
			return c, err
		}
	} else if _, known := logins.Servers[origin]; known && c.Token == "" {
		c.Server = origin
	}
	if c.Token != "" {
		return c, client.CheckToken(c.Token)
	}
	c.Token = logins.Servers[c.Server].Token
	return c, nil
}

func requireLogin(c client.Client) error {
	if c.Token == "" {
		return fmt.Errorf("you are not logged in to %s. Run: judge login %[1]s", c.Server)
	}
	return nil
}

// slugArgument reads a slug as a person types it, or as a shell completes a folder's name.
// It is safe as a folder's name and in an address.
func slugArgument(text string) (string, error) {
	slug := strings.ToLower(strings.TrimRight(strings.TrimSpace(text), "/"))
	if slug == "" || strings.Trim(slug, "abcdefghijklmnopqrstuvwxyz0123456789-_.") != "" || strings.ContainsAny(slug[:1], ".-") {
		return "", fmt.Errorf("%.80q is not a problem's slug, such as has-two-pair: see judge list", text)
	}
	return slug, nil
}
