package cli

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	netmail "net/mail"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/fore-judge/fore/internal/app"
	"github.com/fore-judge/fore/internal/base/mailer"
	"github.com/fore-judge/fore/internal/base/plaintext"
)

// Secrets have no flags, since anyone on the host can read a command line.
const (
	oidcSecretVariable   = "JUDGE_OIDC_CLIENT_SECRET"
	smtpPasswordVariable = "JUDGE_SMTP_PASSWORD"
)

// accountOptions are the flags for the provider and the mail server that the Config does not hold as they are.
type accountOptions struct{ oidcSecretFile, smtpPasswordFile, smtpTLS string }

func (o *accountOptions) addFlags(flags *pflag.FlagSet, config *app.Config) {
	signIn, mail := &config.SignIn, &config.Mail
	flags.StringVar(&signIn.Provider.Issuer, "oidc-issuer", "", "`URL` of an OpenID Connect provider to sign in with")
	flags.StringVar(&signIn.Provider.ClientID, "oidc-client-id", "", "the site's client `ID` at the provider")
	flags.StringVar(&o.oidcSecretFile, "oidc-client-secret-file", "", "`file` with the client secret, in place of "+oidcSecretVariable)
	flags.StringVar(&signIn.Name, "oidc-name", "", "what pages call the provider (default its host)")
	flags.BoolVar(&signIn.NoPasswordSignUp, "no-password-signup", false, "let nobody sign up with a password")

	flags.StringVar(&mail.Server.Addr, "smtp-addr", "", "`host:port` of an SMTP server; without one, no mail is sent")
	flags.StringVar(&mail.Server.From, "smtp-from", "", "the `address` that mail comes from")
	flags.StringVar(&mail.Server.User, "smtp-user", "", "`name` to log in to the SMTP server with")
	flags.StringVar(&o.smtpPasswordFile, "smtp-password-file", "", "`file` with that user's password, in place of "+smtpPasswordVariable)
	flags.StringVar(&o.smtpTLS, "smtp-tls", "", "starttls, implicit or none (default implicit on port 465, none on loopback, else starttls)")
	flags.DurationVar(&mail.InboxDelay, "inbox-mail-delay", 5*time.Minute, "time to read a notification before it is mailed")
	flags.DurationVar(&mail.InboxInterval, "inbox-mail-interval", time.Hour, "least time between two mails about a user's inbox")
}

func (o *accountOptions) complete(config *app.Config) error {
	err := errors.Join(o.completeProvider(config), o.completeMail(config))
	if config.PublicURL == nil && (config.SignIn.Provider.Issuer != "" || config.Mail.Server.Addr != "") {
		err = errors.Join(err, errors.New("--oidc-issuer and --smtp-addr need --public-url, the address that links and sign-ins lead back to"))
	}
	return err
}

func (o *accountOptions) completeProvider(config *app.Config) (err error) {
	provider := &config.SignIn.Provider
	provider.Issuer, provider.ClientID = strings.TrimSpace(provider.Issuer), strings.TrimSpace(provider.ClientID)
	if (provider.Issuer == "") != (provider.ClientID == "") {
		return errors.New("--oidc-issuer and --oidc-client-id need each other")
	} else if provider.Issuer == "" {
		return nil
	}
	issuer, err := url.Parse(provider.Issuer)
	if err != nil || issuer.Host == "" || issuer.Scheme != "https" && (issuer.Scheme != "http" || !isLoopback(issuer.Hostname())) {
		return fmt.Errorf("--oidc-issuer must be an https URL, such as https://login.example.edu, not %q", provider.Issuer)
	}
	config.SignIn.Name = cmp.Or(strings.TrimSpace(config.SignIn.Name), issuer.Hostname())
	provider.ClientSecret, err = readSecret("oidc-client-secret-file", o.oidcSecretFile, oidcSecretVariable)
	return err
}

func (o *accountOptions) completeMail(config *app.Config) error {
	server := &config.Mail.Server
	server.Addr = strings.TrimSpace(server.Addr)
	if server.Addr == "" && server.From == "" && server.User == "" {
		return nil
	}
	host, port, err := net.SplitHostPort(server.Addr)
	if _, portErr := net.LookupPort("tcp", port); err != nil || portErr != nil || host == "" || port == "" {
		return fmt.Errorf("--smtp-addr must be a host and port, such as mail.example.edu:587, not %q", server.Addr)
	}
	if _, err := netmail.ParseAddress(server.From); err != nil {
		return fmt.Errorf("--smtp-from must be an address, such as \"Fore <fore@example.edu>\", not %q", server.From)
	}
	if config.Mail.InboxDelay < 0 || config.Mail.InboxInterval < 0 {
		return errors.New("--inbox-mail-delay and --inbox-mail-interval cannot be negative")
	}
	server.Security = cmp.Or(mailer.Security(strings.ToLower(strings.TrimSpace(o.smtpTLS))), usualSecurity(host, port))
	if server.Security != mailer.StartTLS && server.Security != mailer.ImplicitTLS && server.Security != mailer.NoTLS {
		return fmt.Errorf("--smtp-tls must be starttls, implicit or none, not %q", o.smtpTLS)
	}
	server.Password, err = readSecret("smtp-password-file", o.smtpPasswordFile, smtpPasswordVariable)
	switch {
	case err != nil:
		return err
	case (server.User == "") != (server.Password == ""):
		return errors.New("--smtp-user and a password, from --smtp-password-file or " + smtpPasswordVariable + ", need each other")
	case server.User != "" && server.Security == mailer.NoTLS && !isLoopback(host):
		return errors.New("--smtp-tls none would send the password unencrypted")
	}
	return nil
}

func usualSecurity(host, port string) mailer.Security {
	switch {
	case port == "465":
		return mailer.ImplicitTLS
	case isLoopback(host):
		return mailer.NoTLS
	}
	return mailer.StartTLS
}

func isLoopback(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

// readSecret prefers the file. It removes the variable, so that no child process inherits it.
func readSecret(flag, file, variable string) (string, error) {
	secret := os.Getenv(variable)
	if err := os.Unsetenv(variable); err != nil || file == "" {
		return strings.TrimSpace(secret), err
	}
	data, err := os.ReadFile(file)
	if err == nil {
		secret, err = plaintext.Decode(data)
	}
	if secret = strings.TrimSpace(secret); err == nil && secret == "" {
		err = fmt.Errorf("%s is empty", file)
	}
	if err != nil {
		return "", fmt.Errorf("--%s: %w", flag, err)
	}
	return secret, nil
}
