package tracer

import (
	"reflect"
	"slices"
)

// The ways in which the compiler starts a small slice in a buffer on the stack.
const (
	OnHeap = iota
	// Whole gives all of the buffer to an empty slice, once in a call.
	Whole
	// Gradual gives as much of it as the length needs.
	Gradual
	// Trimmed is Whole for a slice whose capacity nobody sees until it has been cut to what its length
	// needs. StillTrimmed is for the later appends to that slice.
	Trimmed
	StillTrimmed
	// Converted is a string's copy in a buffer of its own, and Borrowed one that needs no copy.
	Converted
	Borrowed
)

const (
	bufferBytes    = 32
	convertedItems = 32
	// sizeClass is that to which the runtime rounds up allocations this small.
	sizeClass = 8
)

// bufferUse is one compiled copy of an append or a conversion.
type bufferUse struct {
	use, buffer int
	// callers are the sites through which it was inlined, innermost first.
	// intoHidden says that the outermost of them was itself inlined, into code that is not shown.
	callers    []int
	intoHidden bool
}

// useFor returns the copy that the plain program would be running, and the frame that has its buffer.
func (r *recorder) useFor(f *frame, maker int) (best bufferUse, owner *frame) {
	score := -2
	for _, u := range r.uses[maker] {
		outer, fit := f, 2*len(u.callers)
		for _, site := range u.callers {
			if outer = outer.parent; outer == nil || outer.stepSite != site {
				fit = -2
				break
			}
		}
		if fit >= 0 && u.intoHidden {
			if fit--; outer.parent == nil {
				fit += 2
			}
		}
		if fit > score {
			best, owner, score = u, outer, fit
		}
	}
	return best, owner
}

// capacity is what a slice is to be given before an append for which it has no room, or 0.
func (r *recorder) capacity(f *frame, maker, length, added int, item reflect.Type) int {
	u, owner := r.useFor(f, maker)
	size := int(item.Size())
	if u.use == OnHeap || size == 0 || size > bufferBytes {
		return 0
	}
	room, needed := bufferBytes/size, length+added
	rounded := (needed*size + sizeClass - 1) / sizeClass * sizeClass / size
	taken := slices.Contains(owner.buffers, u.buffer)
	switch {
	case u.use == Gradual && needed <= room:
		return rounded
	case u.use == Gradual:
		return 0
	case u.use != StillTrimmed && !taken && length == 0 && needed <= room:
		if owner.buffers = append(owner.buffers, u.buffer); u.use == Whole {
			return room
		}
		owner.filling = append(owner.filling, u.buffer)
		return rounded
	}
	i := slices.Index(owner.filling, u.buffer)
	if i >= 0 && length > 0 && needed <= room {
		return rounded
	}
	if i >= 0 {
		if owner.filling = slices.Delete(owner.filling, i, i+1); length > 0 {
			return room // It outgrows the whole buffer.
		}
	}
	return 0
}
