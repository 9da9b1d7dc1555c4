package stdlib

import "strings"

// Members lists all that snippets may use of a package, or nothing if they may use the whole.
func Members(importPath string) []string {
	switch importPath {
	case "os":
		return []string{"Stdin", "Stdout", "Stderr", "Exit"}
	case "reflect":
		return []string{"DeepEqual"}
	}
	return nil
}

// StreamMethods are those that snippets may call on the three streams of package os.
func StreamMethods() []string { return []string{"Read", "Write", "WriteString", "ReadFrom", "WriteTo"} }

// Summary lists the allowed packages for people to read, each with its Members.
func Summary() string {
	list := Allowed()
	for i, importPath := range list {
		if members := Members(importPath); members != nil {
			list[i] += " (only " + strings.Join(members, ", ") + ")"
		}
	}
	return strings.Join(list, ", ")
}
