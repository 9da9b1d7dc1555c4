//go:build !linux || !(amd64 || arm64)

package confine

import "errors"

// Apply fails: the jail is made of Linux features.
func Apply([]byte, AllThreads) (int, error) {
	return 0, errors.ErrUnsupported
}

// WithoutCgo is the AllThreads of a pure Go program.
func WithoutCgo(_, _, _, _ uintptr) error { return errors.ErrUnsupported }

// LandlockVersion is 0, as on a Linux without Landlock.
func LandlockVersion() int { return 0 }

// Ruleset fails, as Apply does.
func Ruleset(Paths) (int, error) { return -1, errors.ErrUnsupported }
