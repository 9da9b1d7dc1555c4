// Package quick stands in for testing/quick. It has the same names, but draws
// from the run's seed, so that a failure can be replayed.
package quick

import (
	"math/rand"
	"reflect"
	"testing/quick"

	"github.com/fore-judge/fore/sandbox/internal/guest/seeded"
)

type (
	CheckEqualError = quick.CheckEqualError
	CheckError      = quick.CheckError
	Config          = quick.Config
	Generator       = quick.Generator
	SetupError      = quick.SetupError
)

func Check(f any, config *Config) error         { return quick.Check(f, withSeed(config)) }
func CheckEqual(f, g any, config *Config) error { return quick.CheckEqual(f, g, withSeed(config)) }

func Value(t reflect.Type, r *rand.Rand) (reflect.Value, bool) { return quick.Value(t, r) }

func withSeed(config *Config) *Config {
	var own Config
	if config != nil {
		own = *config
	}
	if own.Rand == nil {
		own.Rand = rand.New(seeded.Source{})
	}
	return &own
}
