package codec

import (
	"errors"
	"go/token"
	"go/types"
	"slices"
	"testing"

	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

func fieldsOf(t testing.TB, goType string) []value.Field {
	checked, err := types.Eval(token.NewFileSet(), types.NewPackage("main", "main"), token.NoPos, "*new("+goType+")")
	if err != nil {
		t.Fatal(err)
	}
	described, err := value.TypeOf(checked.Type)
	if err != nil {
		t.Fatal(err)
	}
	return []value.Field{{Type: described}}
}

func TestHostilePayloadsAreRefused(t *testing.T) {
	var deep wire.Writer
	for range wire.MaxDepth + 1 {
		deep.Uint(uint64(value.List))
		deep.Int(1)
	}
	for _, c := range []struct {
		goType, payload string
		want            error
	}{
		{"int", "", ErrMalformed},
		{"int", "\x02\x02", ErrMalformed},
		{"string", "\x05ab", ErrMalformed},
		{"[]int", "\x01", ErrMalformed},
		{"any", "\x63", ErrMalformed},
		{"[]struct{}", "\xfe\xff\xff\xff\x0f", ErrTooLarge},
		{"[1<<40]struct{}", "", ErrTooLarge},
		{"map[int]int", "\xfe\xff\xff\xff\xff\xff\xff\xff\xff\x01", ErrMalformed},
		{"any", string(deep.Data), ErrTooDeep},
	} {
		decoder := Decoder{Room: 100_000}
		if _, err := decoder.Samples([]byte(c.payload), fieldsOf(t, c.goType), 1); !errors.Is(err, c.want) {
			t.Errorf("%s from %.20q: got %v, want %v", c.goType, c.payload, err, c.want)
		}
	}
}

// Whatever the decoder accepts must fit its type, and so survive another trip.
func FuzzDecoder(f *testing.F) {
	var all [][]value.Field
	for _, goType := range []string{"any", "[]map[string][2]int8", "struct{ e error; p **float32; c complex64 }", "map[any]*[]bool"} {
		all = append(all, fieldsOf(f, goType))
	}
	f.Add([]byte("\x07\x04\x02\x02\x06\x01a"))
	f.Add([]byte("\x02\x02\x01a\x02\x04"))
	f.Fuzz(func(t *testing.T, payload []byte) {
		wire.DecodeJob(payload)
		for _, fields := range all {
			samples, err := (&Decoder{Room: 10_000}).Samples(payload, fields, 1)
			if err != nil {
				continue
			}
			value.Format(samples[0][0], fields[0].Type)
			encoded, err := Encode(samples[0], fields)
			if err != nil {
				t.Fatal(err)
			}
			again, err := (&Decoder{Room: 10_000}).Samples(encoded, fields, 1)
			if err != nil || slices.CompareFunc(again[0], samples[0], value.Order) != 0 {
				t.Errorf("%+v came back as %+v, %v", samples, again, err)
			}
		}
	})
}
