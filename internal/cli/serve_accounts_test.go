package cli

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/fore-judge/fore/internal/app"
	"github.com/fore-judge/fore/internal/base/mailer"
)

func readAccountFlags(t *testing.T, public *url.URL, line string) (app.Config, error) {
	config, options := app.Config{PublicURL: public}, accountOptions{}
	flags := pflag.NewFlagSet("serve", pflag.ContinueOnError)
	options.addFlags(flags, &config)
	if err := flags.Parse(strings.Fields(line)); err != nil {
		t.Fatal(err)
	}
	err := options.complete(&config)
	return config, err
}

func TestProviderAndMailFlags(t *testing.T) {
	const (
		provider = "--oidc-issuer https://login.example.edu --oidc-client-id fore "
		mail     = "--smtp-addr mail.example.edu:587 --smtp-from fore@example.edu "
	)
	public, file := &url.URL{Scheme: "https", Host: "fore.example.edu"}, filepath.Join(t.TempDir(), "secret")
	if err := os.WriteFile(file, []byte("from a file\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv(smtpPasswordVariable, "from a variable")
	config, err := readAccountFlags(t, public, provider+mail+"--smtp-user fore --oidc-client-secret-file "+file)
	if server := config.Mail.Server; err != nil || server.Password != "from a variable" || server.Security != mailer.StartTLS ||
		config.SignIn.Provider.ClientSecret != "from a file" || config.SignIn.Name != "login.example.edu" {
		t.Errorf("%+v, %+v, %v", config.SignIn, server, err)
	}
	if os.Getenv(smtpPasswordVariable) != "" {
		t.Error("child processes would inherit the password")
	}

	for line, want := range map[string]string{
		"--oidc-client-id fore": "need each other",
		"--oidc-issuer http://login.example.edu --oidc-client-id fore":         "must be an https URL",
		provider + "--oidc-client-secret-file " + file + ".gone":               "--oidc-client-secret-file: open",
		"--smtp-addr mail.example.edu --smtp-from fore@example.edu":            "host and port",
		"--smtp-addr mail.example.edu:587":                                     "--smtp-from must be",
		mail + "--smtp-tls maybe":                                              "starttls, implicit or none",
		mail + "--smtp-user fore":                                              "need each other",
		mail + "--smtp-tls none --smtp-user fore --smtp-password-file " + file: "unencrypted",
	} {
		if _, err := readAccountFlags(t, public, line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", line, err)
		}
	}
	for _, line := range []string{provider, mail} {
		if _, err := readAccountFlags(t, nil, line); err == nil || !strings.Contains(err.Error(), "need --public-url") {
			t.Errorf("%s: %v", line, err)
		}
	}
}
