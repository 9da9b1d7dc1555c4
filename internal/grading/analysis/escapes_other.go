//go:build !linux

package analysis

// tryEscapes has nothing to try: the jail is made of Linux features.
func tryEscapes() []escape { return []escape{{Name: "anything"}} }
