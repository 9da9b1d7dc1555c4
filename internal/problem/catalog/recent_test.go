package catalog

import (
	"errors"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/problem/spec"
)

func TestRecentDropsWhatWasUsedLongestAgo(t *testing.T) {
	var recent Recent
	third, loaded := []spec.File{{Data: make([]byte, maxRecentBytes/3)}}, ""
	for key := range strings.SplitSeq("abca!!dacb", "") {
		_, _ = recent.Get(key, func() (*spec.Problem, error) {
			if loaded += key; key == "!" {
				return nil, errors.New("broken")
			}
			return &spec.Problem{Files: third}, nil
		})
	}
	if loaded != "abc!!db" {
		t.Errorf("loaded %s", loaded)
	}
}
