package cli

import (
	"fmt"
	"log/slog"
	"net/netip"
	"net/url"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/fore-judge/fore/internal/app"
	"github.com/fore-judge/fore/internal/base/version"
	"github.com/fore-judge/fore/internal/jobs/remote"
)

func addEngineFlags(flags *pflag.FlagSet, config *app.EngineConfig) {
	flags.IntVar(&config.Cores, "cores", 0, "cores to run code on (default all)")
	flags.BoolVar(&config.AllowUnjailed, "allow-unjailed", false, "run code even on a host where the jail cannot be set up (unsafe)")
}

func addNATSFlags(flags *pflag.FlagSet, config *remote.Config) {
	config.Version = version.String()
	flags.StringVar(&config.URL, "nats", "", "`URL` of the NATS server that carries jobs to workers")
	flags.StringVar(&config.Credentials, "nats-creds", "", "NATS credentials `file`")
	flags.StringVar(&config.CA, "nats-ca", "", "PEM `file` of the authority that signed NATS's certificate")
	flags.StringVar(&config.Cert, "nats-cert", "", "PEM `file` of a client certificate for NATS")
	flags.StringVar(&config.Key, "nats-key", "", "PEM `file` of that certificate's key")
	flags.DurationVar(&config.Heartbeat, "nats-heartbeat", remote.DefaultHeartbeat,
		"time between a worker's signs of life; use the same for the server and its workers")
}

type logOptions struct{ format, level string }

func (o *logOptions) addFlags(flags *pflag.FlagSet) {
	flags.StringVar(&o.format, "log-format", "text", "text or json")
	flags.StringVar(&o.level, "log-level", "info", "debug, info, warn or error")
}

func (o *logOptions) logger(cmd *cobra.Command) (*slog.Logger, error) {
	var level slog.Level
	if level.UnmarshalText([]byte(strings.TrimSpace(o.level))) != nil {
		return nil, fmt.Errorf("--log-level must be debug, info, warn or error, not %q", o.level)
	}
	options := &slog.HandlerOptions{Level: level}
	switch strings.ToLower(strings.TrimSpace(o.format)) {
	case "text":
		return slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), options)), nil
	case "json":
		return slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), options)), nil
	}
	return nil, fmt.Errorf("--log-format must be text or json, not %q", o.format)
}

func parseProxies(texts []string) (prefixes []netip.Prefix, err error) {
	for _, text := range texts {
		if text = strings.TrimSpace(text); text == "" {
			continue
		}
		prefix, err := netip.ParsePrefix(text)
		if addr, addrErr := netip.ParseAddr(text); addrErr == nil {
			prefix, err = addr.Unmap().Prefix(addr.Unmap().BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("--trusted-proxy: %q is neither an IP address nor a range such as 10.0.0.0/8", text)
		}
		prefixes = append(prefixes, prefix.Masked())
	}
	return prefixes, nil
}

func parsePublicURL(text string) (*url.URL, error) {
	if text = strings.TrimSpace(text); text == "" {
		return nil, nil
	}
	u, err := url.Parse(strings.TrimSuffix(text, "/"))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || *u != (url.URL{Scheme: u.Scheme, Host: u.Host}) {
		return nil, fmt.Errorf("--public-url must be a scheme and host alone, such as https://fore.example.org, not %q", text)
	}
	return u, nil
}

func atLeast(flag string, value, least int) error {
	if value < least {
		return fmt.Errorf("--%s must be %d or more, not %d", flag, least, value)
	}
	return nil
}
