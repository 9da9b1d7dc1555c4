package wire

import (
	"encoding/binary"
	"math"
)

// Writer builds a payload. Both sides know the types, so nothing is tagged.
type Writer struct{ Data []byte }

// Uint appends an unsigned number.
func (w *Writer) Uint(n uint64) { w.Data = binary.AppendUvarint(w.Data, n) }

// Int appends a signed number.
func (w *Writer) Int(n int64) { w.Data = binary.AppendVarint(w.Data, n) }

// Float appends every bit of f.
func (w *Writer) Float(f float64) {
	w.Data = binary.LittleEndian.AppendUint64(w.Data, math.Float64bits(f))
}

// Bool appends b.
func (w *Writer) Bool(b bool) {
	if b {
		w.Uint(1)
	} else {
		w.Uint(0)
	}
}

// Text appends s after its length.
func (w *Writer) Text(s string) {
	w.Uint(uint64(len(s)))
	w.Data = append(w.Data, s...)
}

// Reader takes a payload apart. Once the data runs out or is malformed, it is
// Failed and gives zeros.
type Reader struct {
	Data   []byte
	Failed bool
}

func (r *Reader) fail() { r.Data, r.Failed = nil, true }

func (r *Reader) take(n uint64) []byte {
	if n > uint64(len(r.Data)) {
		r.fail()
		return nil
	}
	taken := r.Data[:n]
	r.Data = r.Data[n:]
	return taken
}

// Uint reads an unsigned number.
func (r *Reader) Uint() uint64 {
	n, size := binary.Uvarint(r.Data)
	if size <= 0 {
		r.fail()
		return 0
	}
	r.Data = r.Data[size:]
	return n
}

// Int reads a signed number.
func (r *Reader) Int() int64 {
	zigzag := r.Uint()
	return int64(zigzag>>1) ^ -int64(zigzag&1)
}

// Float reads a floating-point number.
func (r *Reader) Float() float64 {
	if bits := r.take(8); bits != nil {
		return math.Float64frombits(binary.LittleEndian.Uint64(bits))
	}
	return 0
}

// Bool reads a truth value.
func (r *Reader) Bool() bool { return r.Uint() != 0 }

// Text reads a string.
func (r *Reader) Text() string { return string(r.take(r.Uint())) }
