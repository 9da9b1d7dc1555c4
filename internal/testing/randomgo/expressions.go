package randomgo

// No expression panics or assigns, as Go does not fix the order of either. Maps
// and functions are never nil, and slices are clipped before they grow, as
// spare capacity is up to the compiler.

// literals are keyed by family. Each has exactly the type asked for.
var literals = map[string][]string{
	"integer":           {"‹type T›(‹digit›)", "‹type T›(1‹digit›‹oneof + -›3)", "‹type T›(127)", "‹type T›('a')", "‹type T›(1<<70>>68)"},
	"float":             {"‹type T›(‹digit›.25)", "‹type T›(1.0/3)", "‹type T›(-‹digit›e3)"},
	"string":            {`‹type T›("‹oneof a go héllo 世界 Z%d›")`, `‹type T›("")`},
	"bool":              {"true", "false"},
	"Point":             {"(‹type T›{‹e int›, ‹e int›})", "(‹type T›{Y: ‹e int›})"},
	"Box":               {"(Box{‹e Point›, ‹e Name›, []int{‹digit›}, [2]int{1: ‹digit›}})", "(Box{Tag: ‹e Name›})"},
	"Pair[Num, string]": {"(Pair[Num, string]{‹e Num›, ‹e string›})"},
	"any":               {"any(‹e C›)", "any(nil)", "any(‹e float64›)"},
	"Shape":             {"Shape(‹e Point›)", "Shape(‹e Num›)"},
	"error":             {"error(nil)", "error(Failure{‹e int›})"},
	"[]":                {"(‹type T›{‹e E›, ‹e E›})", "(‹type T›{‹e E›})", "(‹type T›)(nil)"},
	"[2]":               {"(‹type T›{‹e E›, ‹e E›})"},
	"map":               {"(‹type T›{‹v K›: ‹e E›})", "make(‹type T›)"},
	"*":                 {"new(id(‹e E›))"},
	"func(int) ":        {"(func(‹name a› int) ‹type E› { return ‹with E a:int› })"},
}

var anyOperations = []string{
	"id(‹e T›)", "note(‹digit›, ‹e T›)", "second(‹e U›, ‹e T›)", "last(‹e T›, ‹e T›)", "either(‹e bool›, ‹e T›, ‹e T›)",
	"func() ‹type T› { return ‹e T› }()", "func(‹name a› ‹type U›) ‹type T› { return ‹with T a:U› }(‹e U›)",
	"([]‹type T›{‹e T›, ‹e T›})[at(‹e int›, 2)]", "(map[bool]‹type T›{true: ‹e T›, false: ‹e T›})[‹e bool›]",
	"(Pair[int, ‹type T›]{1, ‹e T›}).Swap().First", "(struct{ a ‹type T› }{‹e T›}).a", "(*new(id(‹e T›)))",
	"any([1]‹type T›{‹e T›}).([1]‹type T›)[0]",
}

var operations = map[string][]string{
	"integer": {
		"(‹v T› ‹oneof + - * & | ^ &^› ‹e T›)", "(‹e T› ‹oneof + - *› ‹v T›)", "(‹v T› ‹oneof + - * ^› ‹digit›)", "(‹v T› ‹oneof / %› (‹v T› | 1))",
		"(‹v T› ‹oneof << >>› (‹v uint8› % 70))", "(‹v T› + 1<<(‹v uint8›%9))", "(‹oneof - ^ +›‹v T›)", "‹type T›(‹v N›)",
		"‹oneof min max›(‹v T›, ‹e T›, ‹digit›)", "‹type T›(len(‹v string›))", "‹type T›(len(‹v []U›))", "‹type T›(len(‹v map[C]P›))",
		"‹type T›(‹v Shape›.Area())", "‹type T›(‹v Box›.Area())", "‹type T›(Point.Area(‹e Point›))", "‹type T›(‹v Box›.grid[1])",
		"‹type T›(cmp.Compare(‹e O›, ‹e O›))", "‹type T›(slices.Index(‹e []C›, ‹e C›))", "‹type T›(bits.OnesCount64(uint64(‹v N›)))",
		"‹v map[C]T›[‹e C›]", "‹v func~T›(‹e int›)", "cmp.Or(‹e T›, ‹e T›)", `‹type T›((‹v string› + "x")[0])`,
	},
	"float": {
		"‹type T›(‹v T› ‹oneof + - * /› ‹v T›)", "‹type T›(‹v T› * 0.1)", "‹type T›(‹v N›)", "(-‹v T›)", "‹oneof min max›(‹v T›, 1)",
		"‹type T›(math.‹oneof Sqrt Floor Abs›(‹v float64›))", "‹type T›(real(complex(‹v float64›, 1) * 2))",
	},
	"string": {
		"clip(‹v T› + ‹e T›)", "clip(‹type T›(fmt.Sprint(‹e P›)))", "‹type T›(‹v rune›)", "‹type T›(‹v []uint8›)", "‹type T›([]rune(‹v string›))",
		"‹type T›(strings.ToUpper(‹e string›))", "‹type T›(‹v Num›.String())", "‹type T›(‹v Box›.Tag)", `(‹v T› + "ab")[1:]`, "max(‹v T›, ‹e T›)",
	},
	"bool": {
		"(‹v O› ‹oneof < <= > >=› ‹e O›)", "(‹v C› ‹oneof == !=› ‹e C›)", "(‹v bool› ‹oneof && ||› ‹e bool›)", "(!‹v bool›)",
		"(‹v [2]C› == ‹e [2]C›)", "(‹v any› == ‹e any›)", "(‹v any› == ‹e C›)", "(‹v Shape› != ‹e Shape›)", "(‹v error› == nil)",
		"(‹v []U› == nil)", "(‹v float64› < ‹e float64›)", "slices.Contains(‹e []C›, ‹e C›)", "errors.Is(‹e error›, Failure{‹digit›})",
	},
	"Point": {"‹type T›(‹v Twin›)", "‹type T›(‹v Box›.Point)"},
	"any":   {"any(‹v Shape›)", "any(‹v [2]C›)"},
	"error": {"error(Wrapped{Failure{‹e int›}})", "errors.Unwrap(‹e error›)"},
	"[]": {
		"append(few(‹e T›), ‹e E›)", "append(few(‹e T›), few(‹e T›)...)", "append(few(‹e T›), ‹e E›)[1:]", "slices.Clone(‹e T›)",
		"apply(few(‹e []int›), ‹e func~E›)", "slices.Collect(slices.Values(‹e T›))", "few(slices.Concat(‹e T›, ‹e T›))",
	},
	"map": {"maps.Clone(‹e T›)"},
	"*":   {"(&‹place E›)"},
}
