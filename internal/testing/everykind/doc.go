// Package everykind tests that problems uploaded as zips work through the whole site:
// proposals, classes, rejudging, restarts and NATS workers.
package everykind
