package tracer

import (
	"reflect"
	"strconv"
	"time"
)

// maxBigWords bounds the numbers of math/big that are written out.
const maxBigWords = 10

// hasIdentity picks the library's structs to which a pointer is drawn. A pointer to another stands for what it points to.
func hasIdentity(t reflect.Type) bool {
	switch t.PkgPath() {
	case "sync", "sync/atomic", "math/big":
		return true
	}
	return t.String() == "strings.Builder" || t.String() == "bytes.Buffer"
}

// summary says what one of the library's structs holds. The methods that it
// calls are the library's, on values that cannot hold any of the program's.
func summary(v reflect.Value) (text string) {
	// A release of Go whose fields differ only loses the summary.
	defer func() {
		if recover() != nil {
			text = unopened
		}
	}()
	if v.CanAddr() {
		v = reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Elem()
	}
	switch v.Type().String() {
	case "strings.Builder":
		return quoteBytes(field(v, "buf").Bytes())
	case "bytes.Buffer":
		return quoteBytes(field(v, "buf").Bytes()[field(v, "off").Int():])
	case "errors.errorString":
		return "error " + textOf(field(v, "s"))
	case "fmt.wrapError", "fmt.wrapErrors":
		return "error " + textOf(field(v, "msg"))
	case "time.Time":
		return v.Interface().(time.Time).Format("2006-01-02 15:04:05.999999999 MST")
	case "big.Int":
		if field(v, "abs").Len() <= maxBigWords {
			return v.Addr().Interface().(interface{ String() string }).String()
		}
	case "runtime.boundsError", "runtime.TypeAssertionError":
		copied := reflect.New(v.Type())
		copied.Elem().Set(v)
		return copied.Interface().(error).Error()
	}
	return syncSummary(v)
}

func syncSummary(v reflect.Value) string {
	switch v.Type().String() {
	case "sync.Mutex":
		return choose(field(v, "mu", "state").Int()&1 != 0, "locked", "unlocked")
	case "sync.RWMutex":
		readers := field(v, "readerCount", "v").Int()
		return choose(readers < 0, "locked", choose(readers == 0, "unlocked", "locked for reading by "+strconv.FormatInt(readers, 10)))
	case "sync.WaitGroup":
		return "counter " + strconv.Itoa(int(int32(field(v, "state", "v").Uint()>>32)))
	case "sync.Once":
		return choose(field(v, "done", "v").IsZero(), "not done", "done")
	case "atomic.Bool":
		return strconv.FormatBool(!field(v, "v").IsZero())
	case "atomic.Int32":
		return strconv.FormatInt(field(v, "v").Int(), 10)
	case "atomic.Int64", "atomic.Uint32", "atomic.Uint64":
		return textOf(field(v, "v"))
	}
	return unopened
}

func timeText(v reflect.Value) string {
	switch v.Type().Name() {
	case "Duration":
		return time.Duration(v.Int()).String()
	case "Month":
		return time.Month(v.Int()).String()
	}
	return time.Weekday(v.Int()).String()
}

func field(v reflect.Value, path ...string) reflect.Value {
	for _, name := range path {
		v = v.FieldByName(name)
	}
	return v
}

func quoteBytes(text []byte) string {
	return quote(string(text[:min(len(text), maxText+1)]), len(text))
}

func choose(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
