package tracer

import (
	"maps"
	"slices"
	"unsafe"

	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// noRoom stands for a value that has not been read.
const noRoom = "…"

func (h *heap) write(numbers ...int) {
	for _, n := range numbers {
		h.out.Uint(uint64(n))
	}
}

func (h *heap) writeTypes() {
	h.write(len(h.unsent))
	for _, t := range h.unsent {
		h.out.Text(t.name)
		h.write(int(t.shape), len(t.fields))
		for _, field := range t.fields {
			h.out.Text(field)
		}
	}
	h.unsent = nil
}

// writeObjects also forgets those that this step has not read.
func (h *heap) writeObjects() {
	h.blocks = slices.DeleteFunc(h.blocks, func(o *object) bool { return o.read != h.round })
	maps.DeleteFunc(h.handles, func(_ unsafe.Pointer, o *object) bool { return o.read != h.round })
	h.write(len(h.blocks) + len(h.handles))
	for _, o := range slices.AppendSeq(slices.Clip(h.blocks), maps.Values(h.handles)) {
		h.write(o.number)
		h.writeValue(&o.content)
	}
}

func (h *heap) writeValues(nodes []node) {
	h.write(len(nodes))
	for i := range nodes {
		h.writeValue(&nodes[i])
	}
}

func (h *heap) writeValue(n *node) {
	var object, offset int
	var path []int
	text := n.text
	if n.target != nil {
		if object, path, offset = h.locate(*n.target); object == 0 {
			text = noRoom
		}
	}
	parts := 0
	for i, present := range [...]bool{text != "", len(n.keys) > 0, len(n.items) > 0, n.more > 0, object > 0, n.capacity > 0, n.closed} {
		if present {
			parts |= 1 << i
		}
	}
	h.write(n.typ, parts)
	if parts&wire.HasText != 0 {
		h.out.Text(text)
	}
	if parts&wire.HasKeys != 0 {
		h.writeValues(n.keys)
	}
	if parts&wire.HasItems != 0 {
		h.writeValues(n.items)
	}
	if parts&wire.HasMore != 0 {
		h.write(n.more)
	}
	if parts&wire.HasTarget != 0 {
		h.write(object, len(path))
		h.write(path...)
	}
	if parts&wire.HasWindow != 0 {
		h.write(offset, n.length, n.capacity)
	}
}
