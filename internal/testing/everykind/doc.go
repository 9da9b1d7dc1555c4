// Package everykind tests that the kinds of problem which have files work through the whole site:
// proposals, classes, rejudging, restarts and NATS workers.
package everykind
