package cli

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/fore-judge/fore/internal/site/limits"
)

func TestEveryLimitIsADocumentedFlag(t *testing.T) {
	manual, err := os.ReadFile("../../docs/api.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range limits.Rules() {
		row := fmt.Sprintf("| `--limit-%s` | `%s` |", rule.Name, rule.Default)
		if rule.PerRun > 0 {
			row = fmt.Sprintf("| `--limit-%s` | %d × `N` |", rule.Name, rule.PerRun)
		}
		if !strings.Contains(string(manual), row) {
			t.Errorf("docs/api.md lacks the row %s", row)
		}
		var settings limits.Settings
		flags := pflag.NewFlagSet("serve", pflag.ContinueOnError)
		addLimitFlags(flags, &settings)
		if err := flags.Parse([]string{"--limit-" + string(rule.Name), "7/5m"}); err != nil || settings.Rate(rule, 0).String() != "7/5m" {
			t.Errorf("--limit-%s gives %v, %v", rule.Name, settings.Rate(rule, 0), err)
		}
		if flags.Set("limit-"+string(rule.Name), "often") == nil {
			t.Errorf("--limit-%s takes what is no rate", rule.Name)
		}
	}
}
