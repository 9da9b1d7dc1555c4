// Package grade turns a problem and a solver's code into a verdict.
//
// It chooses the cases, has the sandbox call the code on them, and compares
// the answers outside the jail. The author's own programs (generator, inline
// reference, checker, statistics) run in other children than the solver's, so
// a hidden answer is never within the solver's reach. docs/grading.md gives
// the rules and the statistical method.
package grade
