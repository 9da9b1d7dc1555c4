package interp

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	// likelyHeap is about what a job allocates, most of it while yaegi compiles.
	likelyHeap = 3 << 19
	// An allocation of this size gets pages of its own, at the start of those that are still free.
	markerSize = 40 << 10
)

// pageInHeap has the kernel supply the heap's next pages at once, while the child waits.
// The job would otherwise fault on each. No byte changes, and a kernel that refuses only leaves the job slower.
func pageInHeap() {
	marker := unsafe.SliceData(make([]byte, markerSize))
	escaped = marker
	_, _, _ = unix.Syscall(unix.SYS_MADVISE, uintptr(unsafe.Pointer(marker)), likelyHeap, unix.MADV_POPULATE_WRITE)
}

// escaped keeps the marker off the stack.
var escaped *byte //nolint:unused // Only storing to it matters.
