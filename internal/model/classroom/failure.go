package classroom

import (
	"go/doc"
	"go/scanner"
	"go/token"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/model"
)

// A Failure is a rejected submission to a part.
type Failure struct {
	PartID, StudentID int64
	Code              string
	Verdict           model.Verdict
	Message           string
	Diagnostics       []model.Diagnostic
	// Test is the first that failed, and is zero if none did.
	Test model.Test
	// Behaviour is what the code did on the cases that all code is given, if that is known.
	// Unsteady says that it did not do the same twice.
	Behaviour model.Behaviour
	Unsteady  bool

	// symptom is what the result alone tells of the cause.
	symptom string
}

// NewFailure keeps what it takes to group and show a submission.
func NewFailure(partID, studentID int64, code string, r model.Result) Failure {
	f := Failure{PartID: partID, StudentID: studentID, Code: code, Verdict: r.Verdict, Message: r.Message, Diagnostics: r.Diagnostics}
	failed := slices.DeleteFunc(slices.Clone(r.Tests), func(t model.Test) bool { return t.Passed || t.NotRun })
	if len(failed) > 0 {
		f.Test = failed[0]
	}
	f.symptom = string(f.Verdict) + " " + f.symptomOf(failed)
	return f
}

// DependsOnCases reports whether the result hangs on which inputs the student happened to be
// given, so that only its Behaviour can tell the cause.
func (f Failure) DependsOnCases() bool {
	return (f.Verdict == model.WrongAnswer || f.Verdict == model.RuntimeError) && f.Test.Want != "" && !f.Test.Large && !f.Test.IsRandom()
}

func (f Failure) symptomOf(failed []model.Test) string {
	switch {
	case f.Verdict == model.CompileError && len(f.Diagnostics) > 0:
		return withoutOwnNames(f.Diagnostics[0].Message, f.Code)
	case f.Verdict == model.Forbidden && len(f.Diagnostics) > 0:
		return f.Diagnostics[0].Message
	case f.Verdict == model.RuntimeError:
		reason, _, _ := strings.Cut(f.Message, "\n")
		return plaintext.WithoutNumbers(reason)
	case f.Test.Large:
		return "large " + f.Test.Name
	case len(failed) == 0 && (f.Verdict == model.WrongAnswer || f.Verdict == model.Forbidden):
		return plaintext.WithoutNumbers(f.Message)
	case f.Verdict != model.WrongAnswer:
		return "" // A limit was met, on whichever case.
	case f.Test.Chart != nil:
		return f.Test.Call + " " + f.Test.Chart.Title
	case f.Test.IsRandom():
		return plaintext.WithoutNumbers(f.Test.Message)
	}
	var symptom strings.Builder
	for _, t := range failed {
		if t.Case == "" {
			symptom.WriteString(t.Call + "\x00" + t.Got + "\x00" + address().ReplaceAllString(t.Message, "") + "\x00")
		}
	}
	return symptom.String()
}

var (
	address = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`0x[0-9a-f]+`) })
	// particulars are the parts of a compiler's message that quote or describe the code.
	particulars = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"[^"]*"|\([^()]*\)|: .*`) })
)

// withoutOwnNames keeps the words of a compiler's message that are not the student's own.
func withoutOwnNames(message, code string) string {
	own := map[string]bool{}
	var source scanner.Scanner
	source.Init(token.NewFileSet().AddFile("", -1, len(code)), []byte(code), nil, 0)
	for _, kind, text := source.Scan(); kind != token.EOF; _, kind, text = source.Scan() {
		own[text] = own[text] || kind == token.IDENT && !doc.IsPredeclared(text)
	}
	words := strings.FieldsFunc(particulars().ReplaceAllString(strings.TrimPrefix(message, "syntax error: "), ""), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_'
	})
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return own[word] || unicode.IsDigit([]rune(word)[0]) }), " ")
}
