// Package layers tests what the linter cannot see: indirect imports, and the code for other platforms.
package layers
