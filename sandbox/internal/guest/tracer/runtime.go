package tracer

import (
	"cmp"
	"reflect"
	"slices"
	"unsafe"

	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// maxSorted bounds the entries among which a map's first keys are sought.
const maxSorted = 1000

// sortCost is about how many bytes could be recorded in the time that an entry takes to sort.
const sortCost = 10

// mapHeader and channelHeader mirror the start of the runtime's own. Each is checked
// against what reflect says, and if it does not fit, the contents are not shown.
type mapHeader struct {
	used                  uint64
	_                     uintptr
	_                     unsafe.Pointer
	_                     int
	_, _, writeInProgress uint8
}

type channelHeader struct {
	count, size uint
	buffer      unsafe.Pointer
	_           uint16
	closed      uint32
	_           unsafe.Pointer
	_           unsafe.Pointer
	_, next     uint
}

// Between pin and unpin, no other goroutine gets the processor.
//
//go:linkname pin runtime.procPin
func pin() int

//go:linkname unpin runtime.procUnpin
func unpin()

type entry struct{ key, item reflect.Value }

// entriesOf copies nothing of a map that another goroutine is in the middle
// of changing, since the runtime would end the program for that.
func entriesOf(m reflect.Value, most int) (entries []entry, count int) {
	pin()
	defer unpin()
	count = m.Len()
	if header := (*mapHeader)(m.UnsafePointer()); header.used != uint64(count) || header.writeInProgress != 0 {
		return nil, count
	}
	entries = make([]entry, 0, min(count, most))
	for each := m.MapRange(); len(entries) < most && each.Next(); {
		entries = append(entries, entry{each.Key(), each.Value()})
	}
	return entries, count
}

func (h *heap) readEntries(m reflect.Value) node {
	n := node{typ: h.describe(typeKey{typ: m.Type(), shape: wire.Entries}).index}
	most := maxSorted
	if m.Len() > maxSorted {
		most = 0 // Any few of them would be others at each step.
	}
	entries, count := entriesOf(m, most)
	slices.SortFunc(entries, func(a, b entry) int { return compare(a.key, b.key) })
	for i := 0; i < min(len(entries), maxItems) && h.room > 0; i++ {
		n.keys, n.items = append(n.keys, h.read(entries[i].key)), append(n.items, h.read(entries[i].item))
	}
	n.more = count - len(n.items)
	h.unshown += len(entries) * sortCost
	return n
}

// compare orders the keys of a map, much as fmt does.
func compare(a, b reflect.Value) (order int) {
	switch kind := a.Kind(); {
	case kind != b.Kind() || !a.IsValid():
		return cmp.Compare(kind, b.Kind())
	case a.CanInt():
		return cmp.Compare(a.Int(), b.Int())
	case a.CanUint():
		return cmp.Compare(a.Uint(), b.Uint())
	case a.CanFloat():
		return cmp.Compare(a.Float(), b.Float())
	case kind == reflect.String:
		return cmp.Compare(a.String(), b.String())
	case kind == reflect.Pointer || kind == reflect.Chan:
		return cmp.Compare(a.Pointer(), b.Pointer())
	case kind == reflect.Interface:
		if a, b = a.Elem(), b.Elem(); a.IsValid() && b.IsValid() && a.Type() != b.Type() {
			return cmp.Compare(a.Type().String(), b.Type().String())
		}
		return compare(a, b)
	case kind == reflect.Struct:
		for i := 0; i < a.NumField() && order == 0; i++ {
			order = compare(a.Field(i), b.Field(i))
		}
	case kind == reflect.Array:
		for i := 0; i < a.Len() && order == 0; i++ {
			order = compare(a.Index(i), b.Index(i))
		}
	default:
		return cmp.Compare(textOf(a), textOf(b))
	}
	return order
}

func (h *heap) readBuffer(c reflect.Value) node {
	item := c.Type().Elem()
	n := node{typ: h.describe(typeKey{typ: item, shape: wire.Buffer}).index, capacity: c.Cap()}
	header := *(*channelHeader)(c.UnsafePointer())
	if header.size != uint(c.Cap()) || header.count > header.size || header.next > header.size {
		return n
	}
	n.closed = header.closed != 0
	h.readItems(&n, int(header.count), func(i int) reflect.Value {
		return reflect.NewAt(item, unsafe.Add(header.buffer, uintptr((header.next+uint(i))%header.size)*item.Size())).Elem()
	})
	return n
}
