package tracer

import (
	"reflect"
	"strconv"
	"unicode/utf8"
	"unsafe"

	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// Bounds on one value. Text uses the room of a value for every textPerValue bytes.
const (
	maxItems     = 100
	maxText      = 200
	textPerValue = 16
	// unopened is the text of a value whose insides are not shown.
	unopened = "{…}"
)

// node is a value that has been read. Where its target lies is settled once all have been.
type node struct {
	typ              int
	text             string
	keys, items      []node
	more             int
	target           *region
	length, capacity int
	closed           bool
}

func (h *heap) readRegion(r region) node {
	switch {
	case r.handle.Kind() == reflect.Map:
		return h.readEntries(r.handle)
	case r.handle.Kind() == reflect.Chan:
		return h.readBuffer(r.handle)
	case r.extent == 0:
		return h.read(reflect.Zero(r.typ))
	case r.count == 0:
		return h.read(reflect.NewAt(r.typ, r.start).Elem())
	}
	n := node{typ: h.describe(typeKey{r.typ, wire.Array, r.count}).index}
	h.readItems(&n, r.count, func(i int) reflect.Value {
		return reflect.NewAt(r.typ, unsafe.Add(r.start, uintptr(i)*r.typ.Size())).Elem()
	})
	return n
}

func (h *heap) readItems(n *node, count int, item func(int) reflect.Value) {
	n.items = make([]node, 0, max(min(count, maxItems, h.room), 0))
	for i := 0; i < min(count, maxItems) && h.room > 0; i++ {
		n.items = append(n.items, h.read(item(i)))
	}
	n.more = count - len(n.items)
}

func (h *heap) read(v reflect.Value) node {
	if v.Kind() == reflect.Interface && !v.IsNil() {
		v = v.Elem()
	}
	d := h.describe(typeKey{typ: v.Type()})
	n := node{typ: d.index}
	switch h.room--; {
	case d.hidden:
		n.text = unopened
	case d.library:
		n.text = summary(v)
	case d.shape == wire.Text:
		n.text = textOf(v)
	case d.shape == wire.Array:
		h.readItems(&n, v.Len(), v.Index)
	case d.shape == wire.Struct && h.room < -spareValues:
		n.text = noRoom
	case d.shape == wire.Struct:
		n.items = make([]node, len(d.fields))
		for i := range n.items {
			n.items[i] = h.read(v.Field(i))
		}
	case v.IsNil():
		n.text = "nil"
	default:
		h.readReference(&n, v)
	}
	h.room -= len(n.text) / textPerValue
	return n
}

// readReference reads a slice, pointer, map or channel that is not nil.
func (h *heap) readReference(n *node, v reflect.Value) {
	target := region{start: v.UnsafePointer(), typ: v.Type()}
	switch item := v.Type().Elem(); v.Kind() { //nolint:exhaustive // The rest have handles.
	case reflect.Slice:
		if n.length, n.capacity = v.Len(), v.Cap(); n.capacity == 0 || item.Size() == 0 {
			return
		}
		target = regionAt(target.start, item, n.capacity)
	case reflect.Pointer:
		if h.describe(typeKey{typ: item}).library && !hasIdentity(item) {
			n.text = summary(v.Elem())
			return
		}
		target = regionAt(target.start, item, 0)
	default:
		// v may be the variable itself, which can change.
		pointer := target.start
		target.handle = reflect.NewAt(v.Type(), unsafe.Pointer(&pointer)).Elem()
	}
	n.target = &target
	h.reach(target)
}

func textOf(v reflect.Value) string {
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		return strconv.FormatBool(v.Bool())
	case kind == reflect.String:
		return quote(v.String(), v.Len())
	case v.CanInt() && v.Type().PkgPath() == "time":
		return timeText(v)
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10) + character(v.Int(), v.Type() == reflect.TypeFor[rune]())
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10) + character(int64(v.Uint()), v.Type() == reflect.TypeFor[byte]() && v.Uint() < utf8.RuneSelf)
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'g', -1, v.Type().Bits())
	case v.CanComplex():
		return strconv.FormatComplex(v.Complex(), 'g', -1, v.Type().Bits())
	case v.IsZero():
		return "nil"
	case kind == reflect.Func:
		return "func"
	}
	return unopened
}

// character follows a rune or byte that has one.
func character(n int64, wanted bool) string {
	if !wanted || n != '\n' && n != '\t' && !strconv.IsPrint(rune(n)) {
		return ""
	}
	return " " + strconv.QuoteRune(rune(n))
}

// quote takes at least the start of a text of the given length.
func quote(text string, length int) string {
	if length <= maxText {
		return strconv.Quote(text)
	}
	end := maxText
	for end > maxText-utf8.UTFMax && !utf8.RuneStart(text[end]) {
		end--
	}
	return strconv.Quote(text[:end]) + "… (" + strconv.Itoa(length) + " bytes)"
}
