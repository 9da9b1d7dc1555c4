package compare

import (
	"encoding/binary"
	"math"
	"strconv"

	"github.com/fore-judge/fore/internal/value"
)

// Key returns a string that is equal exactly for equal values.
func Key(v value.Value) string { return string(appendKey(nil, v)) }

func appendKey(key []byte, v value.Value) []byte {
	if v.Kind == value.Float && v.Float() == 0 {
		v = value.OfFloat(0)
	} else if v.Kind == value.Float && math.IsNaN(v.Float()) {
		v = value.OfFloat(math.NaN())
	}
	key = binary.AppendUvarint(append(key, byte(v.Kind)), v.Bits)
	key = append(binary.AppendUvarint(key, uint64(len(v.Text))), v.Text...)
	key = binary.AppendUvarint(key, uint64(len(v.Items)))
	if v.Kind == value.Map {
		for _, entry := range v.Entries() {
			key = appendKey(appendKey(key, entry[0]), entry[1])
		}
		return key
	}
	for _, part := range v.Items {
		key = appendKey(key, part)
	}
	return key
}

// Size measures how much there is to read in values, so that the smallest
// counterexample can be chosen. It is about the number of characters.
func Size(values ...value.Value) (size float64) {
	for _, v := range values {
		size += 2 + float64(len(v.Text)) + Size(v.Items...)
		switch v.Kind {
		case value.Int:
			size += math.Log10(1 + math.Abs(float64(v.Int())))
		case value.Uint:
			size += math.Log10(1 + float64(v.Bits))
		case value.Float:
			size += float64(len(strconv.FormatFloat(v.Float(), 'g', -1, 64)))
		}
	}
	return size
}
