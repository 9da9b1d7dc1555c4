package subprocess

import "bytes"

// Capture keeps the first Limit bytes that a child writes and drops the rest.
type Capture struct {
	Limit int
	// Overflow, if set, is called when the limit is first passed.
	Overflow func()

	kept       bytes.Buffer
	overflowed bool
}

func (c *Capture) Write(p []byte) (int, error) {
	room := c.Limit - c.kept.Len()
	c.kept.Write(p[:min(len(p), room)])
	if len(p) > room && !c.overflowed {
		c.overflowed = true
		if c.Overflow != nil {
			c.Overflow()
		}
	}
	return len(p), nil
}

// Overflowed reports whether anything was dropped.
func (c *Capture) Overflowed() bool { return c.overflowed }

func (c *Capture) String() string { return c.kept.String() }
