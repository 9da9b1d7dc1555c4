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
	maxTitle    = 120
	maxTags     = 12
	maxHints    = 12
	maxSentence = 400
	maxOrder    = 1_000_000
	maxForbid   = 100

	maxTests     = 200
	maxSolutions = 40
	defaultCases = 100
	maxCases     = 1000

	maxSets        = 16
	maxChecks      = 16
	defaultSamples = 6000
	minSamples     = 20
	maxSamples     = 100_000
	maxAllSamples  = 200_000

	defaultRelative = 1e-9
	maxRelative     = 0.5
	maxAbsolute     = 1e6

	minCPU, maxCPU       = 100 * time.Millisecond, 10 * time.Second
	minMemory, maxMemory = 64 << 20, 512 << 20
	minOutput, maxOutput = 1 << 10, 16 << 20
)
