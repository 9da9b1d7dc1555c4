package remote

import (
	"fmt"
	"sync"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// problemText is all that a worker needs to rebuild a problem.
type problemText struct {
	Slug      string `json:"slug"`
	Text      string `json:"text"`
	Version   string `json:"version"`
	Untrusted bool   `json:"untrusted"`
}

func textOf(p *spec.Problem) problemText {
	return problemText{Slug: p.Slug, Text: p.Text, Version: p.Version, Untrusted: p.Untrusted}
}

// maxCachedProblems is more than a site has, so that only a long run of edits empties the cache.
const maxCachedProblems = 512

// A problemCache saves parsing a problem for each job.
type problemCache struct {
	mu     sync.Mutex
	parsed map[problemText]*spec.Problem
}

func (c *problemCache) parse(text problemText) (*spec.Problem, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if p := c.parsed[text]; p != nil {
		return p, nil
	}
	// A private problem's slug is no valid file name.
	p, err := kinds.Format().Parse("problem.yaml", []byte(text.Text))
	if err != nil {
		return nil, fmt.Errorf("the worker cannot read problem %s: %w", text.Slug, err)
	}
	if p.Version != text.Version {
		return nil, fmt.Errorf("the worker's build grades problem %s differently from the server's; run the same build on both", text.Slug)
	}
	p.Slug, p.Untrusted = text.Slug, text.Untrusted
	if c.parsed == nil || len(c.parsed) >= maxCachedProblems {
		c.parsed = map[problemText]*spec.Problem{}
	}
	c.parsed[text] = p
	return p, nil
}
