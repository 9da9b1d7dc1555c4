package compare

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
	"strconv"

	"github.com/fore-judge/fore/internal/lang/value"
)

// Key returns a string that is equal exactly for equal values.
func Key(v value.Value) string { return string(appendKey(make([]byte, 0, 64), v)) }

func appendKey(key []byte, v value.Value) []byte {
	if v.Kind == value.Float && v.Float() == 0 {
		v = value.OfFloat(0)
	} else if v.Kind == value.Float && math.IsNaN(v.Float()) {
		v = value.OfFloat(math.NaN())
	} else if v.Kind == value.Time {
		v = v.Instant()
	}
	key = binary.AppendUvarint(append(key, byte(v.Kind)), v.Bits)
	key = append(binary.AppendUvarint(key, uint64(len(v.Text))), v.Text...)
	key = binary.AppendUvarint(key, uint64(len(v.Items)))
	if v.Kind == value.Map {
		return appendEntries(key, v.Items)
	}
	for _, part := range v.Items {
		key = appendKey(key, part)
	}
	return key
}

// appendEntries writes a map's entries, and then sorts them as bytes. It is
// called for every sample of a random function, so it seldom allocates.
func appendEntries(key []byte, items []value.Value) []byte {
	start, spans := len(key), make([][2]int, 0, 16)
	for i := 0; i < len(items); i += 2 {
		from := len(key)
		key = appendKey(appendKey(key, items[i]), items[i+1])
		spans = append(spans, [2]int{from, len(key)})
	}
	slices.SortFunc(spans, func(a, b [2]int) int { return bytes.Compare(key[a[0]:a[1]], key[b[0]:b[1]]) })
	end := len(key)
	for _, span := range spans {
		key = append(key, key[span[0]:span[1]]...)
	}
	return append(key[:start], key[end:]...)
}

// Distinct returns the samples without repeats, and for each sample its index among them.
func Distinct(samples [][]value.Value) (distinct [][]value.Value, indexes []int) {
	known := map[string]int{}
	indexes = make([]int, len(samples))
	var key []byte
	for i, sample := range samples {
		key = appendKey(key[:0], value.OfList(sample...))
		index, seen := known[string(key)]
		if !seen {
			index = len(distinct)
			known[string(key)], distinct = index, append(distinct, sample)
		}
		indexes[i] = index
	}
	return distinct, indexes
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
