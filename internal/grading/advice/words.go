package advice

// checks lists what is looked for, the most useful first: likely bugs, and then newer ways to say the same.
// A check of go vet can be shown without a fix, so its words propose nothing that a problem could forbid.
func checks() []check {
	return []check{
		{vet, "copylocks", "A lock is copied", "A copy of a lock is a lock of its own, so it does not guard what the first one guards. Share a pointer instead."},
		{vet, "waitgroup", "`Add` may come too late", "`Wait` can return before this goroutine has even begun. Count it before you start it."},
		{vet, "atomic", "This update is not atomic", "The atomic call has stored its result already. Assigning that again can undo another goroutine's update."},
		{vet, "lostcancel", "A context is never cancelled", "Until its cancel function is called, a context holds on to its resources. Call that on every path."},
		{vet, "testinggoroutine", "A test is stopped from another goroutine", "`Fatal` and its like end only the goroutine that calls them, so the test goes on."},
		{vet, "printf", "Look at this format again", "A format and its arguments that do not fit together still compile, and print something else than was meant."},
		{vet, "errorsas", "`errors.As` cannot fill this in", "Its second argument must point to a variable of the error type that you are looking for."},
		{vet, "unmarshal", "Decoding needs a pointer", "A decoder that is given a copy has nowhere to put what it reads."},
		{vet, "structtag", "A struct tag will be ignored", "A tag counts only on an exported field, and only in the form `key:\"value\"`."},
		{vet, "timeformat", "The day and the month are swapped", "In a layout, `01` is the month and `02` is the day."},
		{vet, "unusedresult", "A result is thrown away", "This function changes nothing: all that it does is in its result."},
		{vet, "appends", "Nothing is appended", "With no values after the slice, `append` gives back the slice as it was."},
		{vet, "bools", "Part of this condition has no effect", "It repeats itself, or comes out the same whatever the values are. That is often a slip in a name or an operator."},
		{vet, "nilfunc", "A function is compared instead of called", "A declared function is never `nil`. The brackets of a call may be missing."},
		{vet, "ifaceassert", "This assertion can never hold", "The two interfaces have a method of the same name and different types, so no value has both."},
		{vet, "shift", "Every bit is shifted out", "The shift is at least as wide as the value, so nothing of the value is left."},
		{vet, "defers", "The time is taken too early", "A deferred call's arguments are worked out at the `defer`, not when the function returns."},
		{vet, "stringintconv", "Say that this number is a character", "`string(65)` is `\"A\"`, not `\"65\"`. Readers cannot tell which of the two you meant."},
		{vet, "assign", "A variable is assigned to itself", "That changes nothing. Either another name was meant, or the assignment can go."},
		{vet, "unreachable", "This code can never run", "Every path leaves before it gets here."},

		{modern, "stringsbuilder", "Build the string with `strings.Builder`", "Each `+=` copies the whole string so far. A builder grows in place, which is much faster for long strings."},
		{modern, "slicescontains", "The library can do this search", "`slices.Contains` and `slices.ContainsFunc` say in one line what the loop looks for."},
		{modern, "minmax", "Go has `min` and `max` built in", "They work on any ordered type, and need no import."},
		{modern, "rangeint", "Count with `range`", "It counts from 0 up to a number, or through the indexes of a slice, with no condition or step to get wrong."},
		{modern, "slicessort", "`slices.Sort` needs no comparison", "It knows the natural order of numbers and strings, and is faster too."},
		{modern, "mapsloop", "Package `maps` has this loop", "One call copies all the keys and values."},
		{modern, "waitgroupgo", "Let the `WaitGroup` start the goroutine", "Its method `Go` does the `Add` and the `Done` for you, so neither can be forgotten."},
		{modern, "slicesbackward", "Walk backwards with `slices.Backward`", "It goes from the last element to the first, with no index to get wrong."},
		{modern, "stringscut", "`Cut` or `Contains` says this directly", "They look for the separator for you, with no index to keep track of."},
		{modern, "stringscutprefix", "Test and trim in one call", "`CutPrefix` and `CutSuffix` give what is left, and say whether there was anything to cut."},
		{modern, "stringsseq", "Range over the pieces as they are found", "The functions that end in `Seq` hand over one piece at a time, without building a slice of them all."},
		{modern, "errorsastype", "`errors.AsType` needs no variable", "It returns the error that it finds, and the compiler checks the type."},
		{modern, "atomictypes", "Use an atomic type", "A variable of such a type cannot be read or written in the ordinary way by mistake."},
		{modern, "forvar", "This copy is no longer needed", "Since Go 1.22, each turn of a loop has its own variables."},
		{modern, "newexpr", "`new` takes a value", "Since Go 1.26, `new(x)` points to a copy of `x`, with no helper function."},
		{modern, "slicesclip", "`slices.Clip` says what this does", "It drops the spare capacity, so that a later `append` must copy."},
		{modern, "testingcontext", "A test has a context of its own", "`t.Context()` is cancelled for you when the test ends."},
		{modern, "any", "`any` is short for `interface{}`", "The two are the same type."},
	}
}
