package native

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"errors"
	"testing"

	"github.com/fore-judge/fore/internal/base/subprocess"
)

func TestOnlyTheCodesOwnFaultsAreRefusals(t *testing.T) {
	const trace = "\n\ngoroutine 1 [running]:\nruntime.main()\n\truntime/proc.go:290 +0x2d5\n"
	const host, code = "the host", ""
	for _, test := range []struct {
		output string
		killed error
		want   string
	}{
		{"runtime: failed to create new OS thread (have 3 already; errno=11)\nfatal error: newosproc" + trace, nil, host},
		{"runtime: out of memory: cannot allocate 4194304-byte block (8388608 in use)\nfatal error: out of memory" + trace, nil, host},
		{"fatal error: runtime: cannot allocate memory" + trace, nil, host},
		{"fatal error: failed to reserve page summary memory" + trace, nil, host},
		{"unexpected fault address 0x7f00\nfatal error: fault\n[signal SIGBUS: bus error]" + trace, nil, host},
		{"file0000.go:1:8: could not import fmt (unexpected EOF)\n", nil, host},
		{"file0000.go:3:6: internal compiler error: write main.o: disk quota exceeded\n", nil, host},
		{"link: mapping output file failed: no space left on device\n", nil, host},
		{"cannot start the tool: no such file or directory\n", nil, host},
		{"", nil, host},
		{"", subprocess.ErrWall, host},
		{"", subprocess.ErrCPU, "time"},
		{"", subprocess.ErrMemory, "memory"},
		{"runtime: out of memory: cannot allocate 8589934592-byte block (8388608 in use)\nfatal error: out of memory" + trace, nil, "memory"},
		{"link: too much data, last section SNOPTRBSS (3e+09, over 2e+09 bytes)\n", nil, "space"},
		{"snippet.go:2:6: stack frame too large (>1GB)\n", nil, code},
		{`snippet.go:1:5: type [9999999999999]struct { a int ": no space left on device" } larger than address space` + "\n", nil, code},
	} {
		got := host
		if refusal, ok := errors.AsType[*Refusal](classifyFailure("compile", errors.New("exit status 2"), test.killed, test.output)); ok {
			got = refusal.Exceeded
		}
		if got != test.want {
			t.Errorf("%q, killed by %v: got %q, want %q", test.output, test.killed, got, test.want)
		}
	}
}

func TestTheLinkersOutputIsNotTrusted(t *testing.T) {
	image := func(count uint16, offset, memory uint64) *bytes.Reader {
		header := elf.Header64{Phoff: offset, Phnum: count}
		header.Ident[copy(header.Ident[:], elf.ELFMAG)] = byte(elf.ELFCLASS64)
		segment := elf.Prog64{Type: uint32(elf.PT_LOAD), Flags: uint32(elf.PF_W), Memsz: memory}
		data, _ := binary.Append(nil, binary.NativeEndian, header)
		data, _ = binary.Append(data, binary.NativeEndian, []elf.Prog64{segment, segment})
		return bytes.NewReader(data)
	}
	if memory, err := staticMemory(image(2, 64, 5)); memory != 10 || err != nil {
		t.Errorf("a sound program has %d bytes, %v", memory, err)
	}
	if memory, err := staticMemory(image(2, 64, 1<<63)); memory < 1<<40 || err != nil {
		t.Errorf("sizes that overflow give %d bytes, %v", memory, err)
	}
	for i, program := range []*bytes.Reader{image(60000, 64, 5), image(2, 1<<63, 5), bytes.NewReader(make([]byte, 999)), bytes.NewReader(nil)} {
		if _, err := staticMemory(program); err == nil {
			t.Errorf("malformed program %d is believed", i)
		}
	}
}
