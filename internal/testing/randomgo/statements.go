package randomgo

// A function's parameters are A and B, and its results R and S. It changes only
// its own variables, as what it is passed is read-only.
var functionTemplates = []string{
	`(‹name a› ‹type A›, ‹name b› ‹type B›) (‹type R›, ‹type S›) {
		if fuel--; fuel > 0 { ‹block a=A b=B› }
		return ‹with R a=A b=B›, ‹with S a=A b=B›
	}`,
	`(‹name a› ‹type A›, _ ‹type B›) (‹name r› ‹type R›, ‹name s› ‹type S›) {
		‹name r›, ‹name s› = ‹with R a=A›, ‹with S a=A›
		if fuel--; fuel < 0 { return }
		defer func() { ‹name r› = ‹with R r=R s=S› }()
		{ ‹block a=A r=R s=S› }
		return ‹with R r=R s=S›, ‹with S r=R s=S›
	}`,
}

var declarations = []string{
	"‹name a› := ‹e T›; ‹keep a:T›",
	"‹name a› := ‹e int›; ‹keep a:int›",
	"var ‹name a› ‹type C›; ‹keep a:C›",
	"var ‹name a›, ‹name b› = ‹e T›, ‹e U›; ‹keep a:T b:U›",
	"‹name a›, ‹name b› := ‹v any›.(‹type C›); ‹keep a:C b:bool›",
	"‹name a›, ‹name b› := ‹v map[C]N›[‹e C›]; ‹keep a:N b:bool›",
	"‹name a› := ‹v Point›.Area; ‹name b› := ‹name a›(); ‹keep b:int›",
	"const ‹name a› = ‹digit› * 1.0; var ‹name b› ‹type N› = ‹name a›; ‹keep b:N›",
}

var prints = []string{
	`show("s", ‹e P›, ‹e C›)`, `fmt.Println(‹e P›, ‹e string›)`, `fmt.Print(‹e P›, ‹e C›, "\n")`,
	`fmt.Printf("%v %+[1]v %[1]T\n", ‹e P›)`, `fmt.Printf("%#v\n", ‹e P›)`, `fmt.Printf("%‹oneof d x q s 5v -6v 08.3f U c t›|\n", ‹e P›)`,
}

var assignments = []string{
	"‹place T› = ‹e T›", "‹place int› = ‹e int›",
	"‹place N› ‹oneof += -= *= ^= |= &^=› ‹e N›", "‹place N›‹oneof ++ --›", "‹place N› ‹oneof <<= >>=› ‹v uint8› % 9",
	"{ ‹name p›, ‹name q› := &‹place T›, &‹place T›; *‹name p›, *‹name q› = *‹name q›, *‹name p› }",
	"‹place T›, ‹place U› = ‹e T›, ‹e U›", "‹place int›, ‹place int› = ‹e int›, ‹e int›",
	"‹place C›, ‹place bool› = ‹v any›.(‹type C›)", "‹place N›, _ = ‹v map[C]N›[‹e C›]",
	"‹place Point›.Move(‹e int›)", "‹place Box›.Move(‹digit›)", "‹place Box›.grid[at(‹e int›, 2)]++",
	"{ ‹name m› := map[‹type C›]‹type N›{}; ‹name k› := ‹e C›; ‹name m›[‹name k›] += ‹e N›; ‹name m›[‹name k›]++; delete(‹name m›, ‹e C›); show(\"m\", ‹name m›) }",
	"{ ‹name s› := slices.Clone(‹e []O›); slices.‹oneof Sort Reverse›(‹name s›); copy(‹name s›, ‹e []O›); show(\"s\", ‹name s›) }",
	"{ ‹name s› := []‹type P›{‹e P›, ‹e P›}; ‹name i› := 0; ‹name i›, ‹name s›[‹name i›] = 1, ‹name s›[1]; show(\"s\", ‹name i›, ‹name s›) }",
	"{ var ‹name l› *Node; for ‹name i› := range 3 { ‹name l› = &Node{‹with int i=int› + ‹name i›, ‹name l›} }; for ; ‹name l› != nil; ‹name l› = ‹name l›.next { fmt.Print(‹name l›.value) } }",
}

var compounds = []string{
	"if ‹e bool› { ‹block› }",
	"if ‹name a› := ‹e T›; ‹with bool a:T› { ‹block a:T› } else if ‹e bool› { ‹block a:T› } else { ‹block› }",
	"for ‹name i› := 0; ‹name i› < 3; ‹name i›++ { ‹loop i=int› }",
	"for ‹name i›, ‹name a› := 0, ‹e T›; ‹name i› < 2; ‹name i›, ‹name a› = ‹name i›+1, ‹with T a:T› { ‹loop i=int a:T› }",
	"for ‹name i› := range ‹v N› % 3 { ‹loop i:N› }",
	"for ‹name i›, ‹name a› := range few(‹e []T›) { ‹loop i:int a:T› }",
	"for ‹name i›, ‹name a› := range ‹v [2]T› { ‹loop i:int a:T› }",
	"for ‹place int›, ‹place T› = range few(‹e []T›) { ‹loop› }",
	"for ‹name i›, ‹name a› := range (‹v string› + \"é\")[:2] { ‹loop i:int a:rune› }",
	"for ‹name i›, ‹name a› := range twice(‹e T›) { ‹loop i:int a:T› }",
	"for _, ‹name k› := range few(slices.Sorted(maps.Keys(‹e map[O]P›))) { ‹loop k:O› }",
	"‹name l›: for range 2 { for ‹name i› := range twice(0) { if ‹with bool i=int› { ‹oneof break continue› ‹name l› }; ‹loop i=int› }; fmt.Print(\"next\") }",
	"{ ‹name i› := 0; ‹name l›: { ‹block i=int› }; if ‹name i›++; ‹name i› < 2 { goto ‹name l› } }",
	"switch ‹e C› { case ‹v C›, ‹v C›: ‹block› default: ‹block› fallthrough; case ‹v C›: ‹block› }",
	"switch { case ‹v bool›, ‹v bool›: if ‹v bool› { break }; ‹block› case ‹v bool›: ‹block› }",
	"switch ‹name a› := ‹v any›.(type) { case nil: ‹block a:any› case ‹type C›: ‹block a:C› case Shape: ‹block a:Shape› case float64, [2]int: ‹block a:any› }",
	"func() { defer show(\"d\", ‹e P›); defer func(‹name a› ‹type T›) { ‹block a:T› }(‹e T›); ‹block› }()",
	"{ var ‹name f› []func(); for ‹name i› := 0; ‹name i› < 2; ‹name i›++ { ‹name a› := ‹with T i=int›; ‹name f› = append(‹name f›, func() { ‹block i=int a:T› }) }; for _, f := range ‹name f› { f() } }",
	"{ ‹name c› := make(chan ‹type T›); go func(v ‹type T›) { ‹name c› <- v; close(‹name c›) }(‹e T›); for ‹name a› := range ‹name c› { ‹loop a:T› } }",
	"{ ‹name c› := make(chan ‹type T›, 1); for range 3 { select { case ‹name c› <- ‹e T›: case ‹name a›, ‹name b› := <-‹name c›: ‹block a:T b:bool› } } }",
	"func() { defer report(); ‹name s›, ‹name i› := ‹e []P›, ‹e int›; show(\"i\", ‹name s›[‹name i›]) }()",
	"func() { defer report(); ‹name a›, ‹name b› := ‹e N›, ‹v N› % 2; show(\"q\", ‹name a› ‹oneof / %› ‹name b›) }()",
	"func() { defer report(); ‹name a› := ‹e any›; show(\"t\", ‹name a›.(‹oneof int Num Shape Point fmt.Stringer›)) }()",
	"func() { defer report(); ‹block› panic(‹e C›) }()",
}
