package cli

import (
	"fmt"

	"github.com/spf13/pflag"

	"github.com/fore-judge/fore/internal/base/ratelimit"
	"github.com/fore-judge/fore/internal/site/limits"
)

func addLimitFlags(flags *pflag.FlagSet, settings *limits.Settings) {
	settings.Rates = map[limits.Name]ratelimit.Rate{}
	for _, rule := range limits.Rules() {
		fallback := rule.Default.String()
		if rule.PerRun > 0 {
			fallback = fmt.Sprintf("%d × --rate-limit", rule.PerRun)
		}
		flags.Func("limit-"+string(rule.Name), fmt.Sprintf("`rate` of %s (default %s)", rule.Usage, fallback), func(text string) (err error) {
			settings.Rates[rule.Name], err = ratelimit.ParseRate(text)
			return err
		})
	}
	flags.IntVar(&settings.GuestsPerAddress, "guests-per-address", limits.DefaultGuestsPerAddress,
		"how many clients' allowance the guests at one address get together")
}
