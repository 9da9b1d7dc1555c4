package runtimetype

// The layout check reads the descriptors that the compiler made for these types, one of each kind. They all have the
// same three methods, because a descriptor's size shows only in where its method table lies.
type (
	sampleBasic  int16
	sampleSlice  []string
	sampleArray  [3]string
	sampleChan   <-chan string
	sampleMap    map[string]int16
	sampleFunc   func(int16, ...string) bool
	sampleStruct struct {
		hidden      string //nolint:unused // It is read through the descriptor.
		sampleSlice `tag:"x"`
		Shown       int16
	}
	sampleInterface interface {
		A()
		B()
		c()
	}
)

const sampleMethods, sampleExportedMethods = 3, 2

func (sampleBasic) A() {}
func (sampleBasic) B() {}
func (sampleBasic) c() {}
func (sampleSlice) A() {}
func (sampleSlice) B() {}
func (sampleSlice) c() {}
func (sampleArray) A() {}
func (sampleArray) B() {}
func (sampleArray) c() {}
func (sampleChan) A()  {}
func (sampleChan) B()  {}
func (sampleChan) c()  {}
func (sampleMap) A()   {}
func (sampleMap) B()   {}
func (sampleMap) c()   {}
func (sampleFunc) A()  {}
func (sampleFunc) B()  {}
func (sampleFunc) c()  {}

var _ = [...]sampleInterface{sampleBasic(0), sampleSlice(nil), sampleArray{}, sampleChan(nil), sampleMap(nil), sampleFunc(nil)}
