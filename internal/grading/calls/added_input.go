package calls

import (
	"crypto/sha256"
	"encoding/hex"
	"strconv"
	"strings"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/model"
)

// addedInput turns what a challenger typed into the Input of a case. It names no function, so it outlasts a change of that name.
func (e *Suite) addedInput(typed string) (string, error) {
	if e.plan.Streams != nil {
		return strconv.Quote(e.typedStdin(typed)), nil
	}
	c, err := e.readAdded(typed)
	if err != nil {
		return "", err
	}
	args := make([]string, len(c.Args))
	for i, arg := range c.Args {
		args[i] = value.Literal(arg, e.Target.Params[i].Type)
	}
	if e.Target.Variadic {
		args[len(args)-1] += "..."
	}
	return strings.Join(args, ", "), nil
}

// programCall comes before the quoted input where a result names a program's case.
const programCall = "main() with the input "

// typedStdin takes a program's input as it is, in a Markdown fence, or as a call: that of an own test, or of a result.
func (e *Suite) typedStdin(typed string) string {
	typed = withoutFence(plaintext.Tidy(typed))
	if call := strings.TrimSpace(typed); strings.HasPrefix(call, e.callable().Name+"(") {
		if c, err := e.readAdded(strings.TrimPrefix(call, programCall)); err == nil {
			typed = plaintext.Tidy(c.Args[0].Text)
		}
	}
	if typed != "" && !strings.HasSuffix(typed, "\n") {
		typed += "\n"
	}
	return typed
}

// withoutFence needs both halves, since an input may hold either.
func withoutFence(text string) string {
	const fence = "```"
	opening, rest, _ := strings.Cut(strings.TrimSpace(text), "\n")
	if inside, closed := strings.CutSuffix(rest, "\n"+fence); closed && strings.HasPrefix(opening, fence) {
		return inside + "\n"
	}
	return text
}

// readAdded reads one call, and ignores any results that follow it.
func (e *Suite) readAdded(input string) (Case, error) {
	if why := e.unchallengeable(); why != "" {
		return Case{}, fault.New(fault.Conflict, "This problem cannot be challenged. "+why)
	} else if len(input) > model.MaxArgsBytes {
		return Case{}, fault.Newf(fault.TooLarge, "The input is too large: written out in full, it may have %s.", words.Bytes(model.MaxArgsBytes))
	}
	calls, err := e.callable().Read(input)
	switch {
	case len(calls) > 0 && calls[0].Args == nil:
		return Case{}, fault.Newf(fault.Invalid, "The input cannot be read at %s.", calls[0].Mistake)
	case err != nil || len(calls) != 1:
		return Case{}, fault.Newf(fault.Invalid, "Write one call of %s, and nothing else.", e.callable().Name)
	}
	return Case{
		Name: addedName, Args: calls[0].Args, Seed: typedSeed, Repeat: 1, Rule: e.ruleForCalls(false),
		key: addedKey, pinned: true, groups: e.Problem.GeneratedGroups(),
	}, nil
}

func inputDigest(args []value.Value) string {
	sum := sha256.Sum256([]byte(compare.Key(value.OfList(args...))))
	return hex.EncodeToString(sum[:])
}
