package value

import (
	"cmp"
	"slices"
)

// Order ranks values, so that map entries can be shown in a fixed order.
func Order(a, b Value) int {
	if a.Kind != b.Kind {
		return cmp.Compare(a.Kind, b.Kind)
	}
	switch a.Kind {
	case Int:
		return cmp.Compare(a.Int(), b.Int())
	case Float:
		return cmp.Compare(a.Float(), b.Float())
	case Time:
		return a.Time().Compare(b.Time())
	case BigInt:
		return orderBigInts(a, b)
	}
	return cmp.Or(cmp.Compare(a.Bits, b.Bits), cmp.Compare(a.Text, b.Text), slices.CompareFunc(a.Items, b.Items, Order))
}

// Entries returns the key and value pairs of a Map, ordered by key.
func (v Value) Entries() [][]Value {
	entries := slices.Collect(slices.Chunk(v.Items, 2))
	slices.SortFunc(entries, func(a, b []Value) int { return Order(a[0], b[0]) })
	return entries
}
