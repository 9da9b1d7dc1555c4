package shrink

import (
	"cmp"
	"hash/fnv"
	"math"
	"slices"
	"strconv"

	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/lang/value"
)

// candidate is an input with how hard it is to read.
type candidate struct {
	Input
	key uint64
	// parts counts its values and characters.
	parts int
	// filled weighs the lists and texts that are not empty, and those of later arguments more.
	filled int
	// magnitude grows with the digits of its numbers and the oddness of its characters.
	magnitude float64
}

func measure(input Input) candidate {
	hash := fnv.New64a()
	hash.Write([]byte(compare.Key(value.OfList(input.Args...))))
	c := candidate{Input: input, key: hash.Sum64()}
	for i, arg := range input.Args {
		c.add(arg, i+1)
	}
	return c
}

func (c *candidate) add(v value.Value, weight int) {
	if c.parts++; len(v.Items) > 0 || v.Text != "" {
		c.filled += weight
	}
	switch v.Kind {
	case value.Int, value.Time:
		c.magnitude += math.Log2(1 + math.Abs(float64(v.Int())-0.25))
	case value.Bool, value.Uint:
		c.magnitude += math.Log2(1 + float64(v.Bits))
	case value.Float:
		c.magnitude += float64(4 * len(strconv.FormatFloat(v.Float(), 'g', -1, 64)))
	}
	for _, char := range v.Text {
		if c.parts++; char <= ' ' || char > '~' {
			c.magnitude += 4
		}
	}
	for _, item := range v.Items {
		c.add(item, weight)
	}
}

// order puts the plainer of two first. The choices settle a tie, so a search cannot go round in circles.
func order(a, b candidate) int {
	return cmp.Or(
		cmp.Compare(a.parts, b.parts), cmp.Compare(a.filled, b.filled), cmp.Compare(a.magnitude, b.magnitude),
		cmp.Compare(len(a.Choices), len(b.Choices)), slices.Compare(a.Choices, b.Choices),
	)
}
