package compat

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/cli"
)

func TestReleasedCommandsAndFlagsRemain(t *testing.T) {
	expectFacts(t, "commands.txt", commandFacts(func(args ...string) (string, bool) {
		var out strings.Builder
		status := cli.Execute(t.Context(), args, strings.NewReader(""), &out, &out)
		return out.String(), status == 0
	}))
}

// A commandLine runs a program, and returns its output and whether it succeeded.
type commandLine func(args ...string) (string, bool)

var (
	commandList = regexp.MustCompile(`(?s)Available Commands:\n(.*?)\n\n`)
	flagLine    = regexp.MustCompile(`(?m)^  (?:(-\w), |    )(--[\w-]+).*?(?: \(default (["\d\[-].*|true)\))?$`)
	// Help does not always name a flag's type, so it is told by which of these the flag takes.
	// The last is a string, but no list of strings.
	sampleValues = []string{"7", "-7", "7.5", "7s", "true", "word", `a"b`}
)

// commandFacts describes a command and all below it. Every call ends in --help, so none of them runs.
func commandFacts(run commandLine, command ...string) []string {
	name := strings.Join(append([]string{"judge"}, command...), " ")
	help, _ := run(append(slices.Clone(command), "--help")...)
	facts := []string{name}
	_, flags, _ := strings.Cut(help, "\nFlags:\n")
	for _, match := range flagLine.FindAllStringSubmatch(flags, -1) {
		shorthand, flag, preset := match[1], match[2], match[3]
		if shorthand != "" {
			facts = append(facts, name+" "+flag+": shorthand "+shorthand)
		}
		if flag == "--help" {
			continue
		}
		taken := slices.DeleteFunc(slices.Clone(sampleValues), func(value string) bool {
			_, ok := run(append(slices.Clone(command), flag+"="+value, "--help")...)
			return !ok
		})
		fact := name + " " + flag + ": takes " + strings.Join(taken, " ")
		if preset != "" {
			fact += ", default " + preset
		}
		facts = append(facts, fact)
	}
	if list := commandList.FindStringSubmatch(help); list != nil {
		for _, line := range lines(list[1]) {
			facts = append(facts, commandFacts(run, append(slices.Clone(command), strings.Fields(line)[0])...)...)
		}
	}
	return facts
}
