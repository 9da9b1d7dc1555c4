package tracer

import (
	"reflect"
	"slices"
	"sort"
	"unsafe"

	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// One step holds so many values, and after them only variables, so many more.
const (
	maxValues   = 1000
	spareValues = 300
)

// region is what a value refers to: the memory of one value of a type, or of count of
// them in a row. With no extent, it is a map, a channel or a value of no size.
type region struct {
	start  unsafe.Pointer
	typ    reflect.Type
	count  int
	extent uintptr
	// handle is the map or channel.
	handle reflect.Value
}

func regionAt(start unsafe.Pointer, t reflect.Type, count int) region {
	if t.Size() == 0 {
		start = reflect.ValueOf(t).UnsafePointer() // All such values have one address.
	}
	return region{start: start, typ: t, count: count, extent: t.Size() * uintptr(max(count, 1))}
}

func (r region) from() uintptr { return uintptr(r.start) }
func (r region) to() uintptr   { return uintptr(r.start) + r.extent }

// object keeps its number for as long as each step reaches it. Holding its memory until
// then keeps a new object from taking its address.
type object struct {
	region
	number int
	// queued and read are the latest steps at which it was.
	queued, read int
	content      node
}

// heap gives memory its identity.
type heap struct {
	typeTable
	// blocks are in order of address, and do not overlap. handles have no extent.
	blocks  []*object
	handles map[unsafe.Pointer]*object
	objects int

	round, room int
	// unshown is the work of this step that is not in what it sends, as so many bytes.
	unshown int
	queue   []*object
	out     wire.Writer
}

func newHeap(shown []string) heap {
	return heap{typeTable: newTypeTable(shown), handles: map[unsafe.Pointer]*object{}}
}

func (h *heap) begin() { h.round, h.room, h.unshown = h.round+1, maxValues, 0 }

// reach has a region read in its turn.
func (h *heap) reach(r region) {
	if o := h.objectOf(r); o.queued != h.round {
		o.queued, h.queue = h.round, append(h.queue, o)
	}
}

func (h *heap) readVariable(pointer reflect.Value) region {
	r := regionAt(pointer.UnsafePointer(), pointer.Type().Elem(), 0)
	if h.room > -spareValues {
		h.readObject(h.objectOf(r))
	}
	h.room--
	return r
}

// follow reads what has been reached, nearest first, while there is room.
func (h *heap) follow() {
	for i := 0; i < len(h.queue) && h.room > 0; i++ {
		h.readObject(h.queue[i])
	}
	clear(h.queue)
	h.queue = h.queue[:0]
}

func (h *heap) readObject(o *object) {
	if o.read != h.round {
		o.read, o.queued = h.round, h.round
		o.content = h.readRegion(o.region)
	}
}

// overlapping returns the bounds of the blocks that share memory with r.
func (h *heap) overlapping(r region) (first, end int) {
	first = sort.Search(len(h.blocks), func(i int) bool { return h.blocks[i].to() > r.from() })
	for end = first; end < len(h.blocks) && h.blocks[end].from() < r.to(); {
		end++
	}
	return first, end
}

// objectOf returns the object that holds a region, joining those that it overlaps.
func (h *heap) objectOf(r region) *object {
	if r.extent == 0 {
		if h.handles[r.start] == nil {
			h.objects++
			h.handles[r.start] = &object{region: r, number: h.objects}
		}
		return h.handles[r.start]
	}
	first, end := h.overlapping(r)
	joined := &object{region: r}
	if first == end {
		h.objects++
		joined.number = h.objects
	} else {
		old := h.blocks[first]
		if _, _, found := old.pathTo(r); found || old.extent > r.extent && old.from() <= r.from() && r.to() <= old.to() {
			return old
		}
		joined.region, joined.number = r.stretched(old.region, h.blocks[end-1].region), old.number
	}
	h.blocks = slices.Replace(h.blocks, first, end, joined)
	return joined
}

// stretched widens r to two other parts of the array that it is in.
func (r region) stretched(first, last region) region {
	if first.from() >= r.from() && last.to() <= r.to() {
		return r
	}
	item, start := r.typ, r.start
	if r.count == 0 && item.Kind() == reflect.Array {
		item = item.Elem()
	}
	if first.from() < r.from() {
		start = first.start
	}
	return regionAt(start, item, int((max(r.to(), last.to())-uintptr(start))/item.Size()))
}

// locate returns where a region is among what has been read, or no object.
func (h *heap) locate(r region) (number int, path []int, offset int) {
	o, found := h.handles[r.start], true
	if r.extent > 0 {
		first, end := h.overlapping(r)
		if first == end {
			return 0, nil, 0
		}
		o = h.blocks[first]
		path, offset, found = o.pathTo(r)
	}
	if o == nil || o.read != h.round || !found {
		return 0, nil, 0
	}
	return o.number, path, offset
}

// pathTo leads from r to a part of it. If the part is a row of values, it leads to their array.
func (r region) pathTo(part region) (path []int, offset int, found bool) {
	if part.from() < r.from() || part.to() > r.to() {
		return nil, 0, false
	}
	at, t, inRow := part.from()-r.from(), r.typ, r.count > 0
	for {
		switch {
		case inRow && part.count > 0 && alike(t, part.typ):
			return path, int(at / t.Size()), true
		case inRow && part.count == 0 && part.typ.Kind() == reflect.Array && alike(t, part.typ.Elem()) && at == 0:
			return path, 0, true
		case inRow:
			path, at, inRow = append(path, int(at/t.Size())), at%t.Size(), false
		case part.count == 0 && at == 0 && alike(t, part.typ):
			return path, 0, true
		case t.Kind() == reflect.Array:
			t, inRow = t.Elem(), true
		case t.Kind() == reflect.Struct:
			i := fieldAt(t, at)
			if i < 0 {
				return nil, 0, false
			}
			path, at, t = append(path, i), at-t.Field(i).Offset, t.Field(i).Type
		default:
			// A pointer to an array that begins inside another is drawn to its first item.
			return path, 0, part.count == 0 && part.typ.Kind() == reflect.Array && part.extent > t.Size()
		}
	}
}

func alike(a, b reflect.Type) bool {
	return a == b || a.Kind() == b.Kind() && a.Size() == b.Size() && a.ConvertibleTo(b)
}

func fieldAt(t reflect.Type, offset uintptr) int {
	for i := range t.NumField() {
		if field := t.Field(i); field.Offset <= offset && offset < field.Offset+field.Type.Size() {
			return i
		}
	}
	return -1
}
