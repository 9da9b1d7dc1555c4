// Package skipinit keeps the analyzers' packages from being initialised, except in the process that gives advice.
//
// Each of them parses its own documentation as it starts, and together they take longer than all else
// that a child does before its work. Go initialises packages in the order of their paths, as far as their
// imports allow, so no role can be picked up before them. This package does come first, since it imports
// almost nothing, and it marks their initialisation as done already.
//
// Their variables therefore stay nil outside that process. This relies on the runtime's records, so on a
// release of Go that it has not been tried with, nothing is skipped, and TestOnlyAdvisersInitialiseTheAnalyzers fails.
package skipinit
