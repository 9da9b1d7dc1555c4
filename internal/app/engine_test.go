package app

import (
	"errors"
	"log/slog"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

func TestNoJailNeedsConsent(t *testing.T) {
	var logged strings.Builder
	log := slog.New(slog.NewTextHandler(&logged, nil))
	noJail := errors.New("the kernel has no seccomp")

	if unjailed, err := jailPolicy(nil, true, log); unjailed || err != nil || logged.Len() > 0 {
		t.Errorf("consent turned off a jail that works: %v, %v", unjailed, err)
	}
	if _, err := jailPolicy(noJail, false, log); !errors.Is(err, noJail) || !strings.Contains(err.Error(), "--allow-unjailed") {
		t.Errorf("without consent: %v", err)
	}
	if unjailed, err := jailPolicy(noJail, true, log); !unjailed || err != nil || !strings.Contains(logged.String(), "no seccomp") {
		t.Errorf("with consent: %v, %v, logging %q", unjailed, err, logged.String())
	}
}

func TestAPanicInGradingIsAJudgeError(t *testing.T) {
	broken := &Engine{} // It has no grader.
	report, err := broken.Grade(t.Context(), grade.Request{Problem: &spec.Problem{}, Mode: grade.Run})
	if err != nil || report.Result.Verdict != model.JudgeError || !strings.Contains(report.Detail, "panic") {
		t.Errorf("got %+v, %v", report, err)
	}
}
