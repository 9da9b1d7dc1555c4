package native

import (
	"debug/elf"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// Binary is a compiled snippet.
type Binary struct {
	// Path runs the program until Close.
	Path string
	// StaticMemory is what its package-level variables take before it starts.
	StaticMemory int

	// Close frees the program's disk space.
	Close func()
}

// newBinary takes over a program's folder. On Linux the folder goes at once and the
// program lives on as an open file, so that a killed judge leaves nothing behind.
func newBinary(program string) (*Binary, error) {
	removeFolder := func() { os.RemoveAll(filepath.Dir(program)) }
	if runtime.GOOS != "linux" {
		return &Binary{Path: program, Close: removeFolder}, nil
	}
	defer removeFolder()
	file, err := os.Open(program)
	if err != nil {
		return nil, err
	}
	image, err := elf.NewFile(file)
	if err != nil {
		file.Close()
		return nil, fmt.Errorf("reading the linked program: %w", err)
	}
	binary := &Binary{Path: fmt.Sprintf("/proc/%d/fd/%d", os.Getpid(), file.Fd()), Close: func() { file.Close() }}
	for _, segment := range image.Progs {
		if segment.Type == elf.PT_LOAD && segment.Flags&elf.PF_W != 0 {
			binary.StaticMemory += int(segment.Memsz)
		}
	}
	return binary, nil
}
