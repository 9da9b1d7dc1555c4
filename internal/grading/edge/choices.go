package edge

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"strconv"
)

// This file is copied whole into the program that shrinks a case. There a generator's r takes its
// numbers from a list of choices, in which a smaller choice gives a plainer value. Any list gives
// something that the generator could have drawn by chance.

// chooser is r's source.
type chooser struct {
	r, chance *rand.Rand
	// given are the choices to make. Zeros follow them, as many as zeros says, and then chance.
	given []int
	zeros int
	// made are the choices so far, and bounds what each was below, or 0 for any 64 bits.
	made, bounds []int
	// bound is that of the next draw. A shuffle lowers it with each.
	bound     uint64
	shuffling bool
	// inHelper says that a helper is drawing, whose result alone counts as the choice.
	inHelper bool
}

var choices chooser

// startChoices returns the r that makes the given choices. With none, it draws what chance itself would.
func startChoices(chance *rand.Rand, given []int) *rand.Rand {
	choices = chooser{chance: chance, given: given}
	if len(given) > 0 {
		// A generator that draws until it gets something new would never end on zeros alone.
		choices.zeros = len(given) + 32
	}
	choices.r = rand.New(&choices)
	return choices.r
}

func madeChoices() (made, bounds []int) { return choices.made, choices.bounds }

// byChance reports whether the next choice is left to chance.
func (c *chooser) byChance() bool { return len(c.made) >= len(c.given)+c.zeros }

// choose makes the next choice, which is drawn if it is left to chance.
func (c *chooser) choose(bound, drawn uint64) uint64 {
	n := uint64(0)
	if c.byChance() {
		n = drawn
	} else if len(c.made) < len(c.given) {
		n = uint64(c.given[len(c.made)])
	}
	if bound > 0 {
		n = min(n, bound-1)
	}
	c.made, c.bounds = append(c.made, int(n)), append(c.bounds, int(bound))
	return n
}

// Uint64 gives the bits from which package rand will work out the choice.
func (c *chooser) Uint64() uint64 {
	bound, shuffling := c.bound, c.shuffling
	if c.bound, c.shuffling = 0, false; c.inHelper {
		return c.chance.Uint64()
	}
	drawn := uint64(0)
	if c.byChance() && bound == 0 {
		drawn = c.chance.Uint64()
	} else if c.byChance() {
		drawn = c.chance.Uint64N(bound)
	}
	var n uint64
	if shuffling {
		// Counting from the top makes zeros leave the order alone.
		n = bound - 1 - c.choose(bound, bound-1-drawn)
		expectShuffle(int(bound - 1))
	} else {
		n = c.choose(bound, drawn)
	}
	if bound&(bound-1) == 0 {
		return n
	}
	// The largest number that scales to n is never one that rand throws away.
	scaled, _ := bits.Div64(n, math.MaxUint64, bound)
	return scaled
}

// expectBelow notes the bound of the draw that comes next.
func expectBelow[T int | int32 | int64 | uint | uint32 | uint64](bound T) T {
	choices.bound = uint64(bound)
	return bound
}

func expectShuffle(items int) int {
	if items > 1 {
		choices.bound, choices.shuffling = uint64(items), true
	}
	return items
}

// chooseInt stands in for a helper that can give any integer within its bounds. Its choices are the
// distance from the one nearest to 0, and the direction.
func chooseInt(r *rand.Rand, lo, hi int, draw func(*rand.Rand, int, int) int) (n int, chosen bool) {
	c, origin := &choices, min(max(0, lo), hi)
	if r != c.r || c.inHelper || lo > hi {
		return 0, false
	}
	if c.byChance() {
		c.inHelper = true
		n = draw(r, lo, hi)
		c.inHelper, c.bound = false, 0
	}
	below, above, negative := uint64(origin)-uint64(lo), uint64(hi)-uint64(origin), n < origin
	distance := c.choose(max(below, above)+1, uint64(max(n, origin))-uint64(min(n, origin)))
	if below > 0 && above > 0 {
		negative = c.choose(2, oneIf(negative)) == 1
	} else {
		negative = below > 0
	}
	if negative {
		return origin - int(min(distance, below)), true
	}
	return origin + int(min(distance, above)), true
}

// chooseFloat does the same for Float. Its first choice is a plain number, or else how many digits to keep of its second.
func chooseFloat(r *rand.Rand, lo, hi float64, draw func(*rand.Rand, float64, float64) float64) (x float64, chosen bool) {
	const allDigits = 17
	c, plain := &choices, []float64{0, 1, 0.5, 2, -1, 10, 100}
	if r != c.r || c.inHelper || lo > hi {
		return 0, false
	}
	if c.byChance() {
		c.inHelper = true
		x = draw(r, lo, hi)
		c.inHelper, c.bound = false, 0
	}
	forms := uint64(len(plain) + allDigits)
	form := int(c.choose(forms, forms-1))
	x = math.Float64frombits(c.choose(0, math.Float64bits(x)))
	if form < len(plain) || math.IsNaN(x) {
		x = plain[form%len(plain)]
	} else {
		x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', form-len(plain), 64), 64) // Too large a one is infinite, and is brought within bounds.
	}
	return min(max(x, lo), hi), true
}

func oneIf(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}
