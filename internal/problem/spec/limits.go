package spec

import "time"

// MaxBytes is the size of the largest problem file.
const MaxBytes = 256 << 10

// Files come from strangers too, so everything that costs time or memory has a bound.
const (
	maxDepth      = 32
	maxValues     = 20_000
	maxKeyBytes   = 200
	maxBlockItems = 1000
	maxFaults     = 100

	maxSlug     = 64
	MaxTitle    = 120
	MaxWord     = 60
	MaxTags     = 12
	MaxHints    = 12
	MaxSentence = 400
	maxOrder    = 1_000_000
	maxPar      = 100_000
	maxForbid   = 100
	maxChanges  = 20

	maxTests     = 200
	MaxSolutions = 40
	defaultCases = 100
	maxCases     = 1000

	maxSets        = 16
	maxChecks      = 16
	defaultSamples = 6000
	minSamples     = 20
	maxSamples     = 100_000
	maxAllSamples  = 200_000

	defaultRelative = 1e-9
	MaxRelative     = 0.5
	MaxAbsolute     = 1e6

	MinCPU, MaxCPU       = 100 * time.Millisecond, 10 * time.Second
	MinMemory, MaxMemory = 64 << 20, 512 << 20
	minOutput, MaxOutput = 1 << 10, 16 << 20
)
