package native

import (
	"debug/elf"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

// maxSegments is several times what the linker makes.
const maxSegments = 64

// Binary is a compiled snippet.
type Binary struct {
	// StaticMemory is what its package-level variables take before it starts.
	StaticMemory int
	// Close frees the program's disk space.
	Close func()

	// The program is an open file on Linux, and has a path elsewhere.
	file *os.File
	path string
}

// newBinary takes over a program's folder. On Linux the folder goes at once and the
// program lives on as an open file, so that a killed judge leaves nothing behind.
func newBinary(program string) (*Binary, error) {
	removeFolder := func() { os.RemoveAll(filepath.Dir(program)) }
	if runtime.GOOS != "linux" {
		return &Binary{path: program, Close: removeFolder}, nil
	}
	defer removeFolder()
	file, err := os.Open(program)
	if err != nil {
		return nil, err
	}
	memory, err := staticMemory(file)
	if err != nil {
		file.Close()
		return nil, fmt.Errorf("reading the linked program: %w", err)
	}
	return &Binary{StaticMemory: memory, Close: func() { file.Close() }, file: file}, nil
}

// Command runs the program. The caller must put files before its ExtraFiles, so that the first gets the number fd.
//
// The child starts from its own copy of the open file: if the judge's binary has
// file capabilities, the kernel shows the judge's files to no other process.
func (b *Binary) Command(fd int) *exec.Cmd {
	cmd := &exec.Cmd{Path: b.path, Args: []string{"judge-snippet"}, Dir: "/"}
	if b.file != nil {
		cmd.Path, cmd.ExtraFiles = fmt.Sprint("/proc/self/fd/", fd), []*os.File{b.file}
	}
	return cmd
}

// staticMemory reads only the headers. elf.NewFile would also read, and unpack, tables of any size.
func staticMemory(program io.ReaderAt) (total int, _ error) {
	read := func(offset uint64, into any) error {
		return binary.Read(io.NewSectionReader(program, int64(min(offset, maxFileSize)), maxFileSize), binary.NativeEndian, into)
	}
	var header elf.Header64
	if err := read(0, &header); err != nil {
		return 0, err
	}
	if string(header.Ident[:len(elf.ELFMAG)]) != elf.ELFMAG {
		return 0, errors.New("it is not a program")
	}
	if elf.Class(header.Ident[elf.EI_CLASS]) != elf.ELFCLASS64 {
		return 0, nil // Such a host has no jail, nor a limit on memory to share out.
	}
	if header.Phnum > maxSegments {
		return 0, fmt.Errorf("it has %d segments", header.Phnum)
	}
	segments := make([]elf.Prog64, header.Phnum)
	if err := read(header.Phoff, segments); err != nil {
		return 0, err
	}
	for _, segment := range segments {
		if elf.ProgType(segment.Type) == elf.PT_LOAD && elf.ProgFlag(segment.Flags)&elf.PF_W != 0 {
			total += int(min(segment.Memsz, math.MaxInt/maxSegments))
		}
	}
	return total, nil
}
