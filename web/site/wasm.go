package site

import (
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
)

// hotPackages do the work on every byte of a plan. The rest is compiled without
// inlining, which would add a tenth to the download and next to no speed.
var hotPackages = []string{
	"runtime", "internal/runtime/...", "internal/abi", "internal/bytealg", "internal/stringslite", "internal/byteorder", "math/bits",
	"github.com/go-faster/jx/...", "plansift/analysis/plan",
}

func (b *builder) compile(program string) string {
	folder, err := os.MkdirTemp("", "plansift")
	if b.check(err); err != nil {
		return ""
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "engine.wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", path, "-gcflags=all=-l"}
	for _, hot := range hotPackages {
		args = append(args, "-gcflags="+hot+"=")
	}
	b.goTool(append(args, program)...)
	module, err := shrink([]byte(b.read(path)))
	b.check(err)
	return string(module)
}

// From the WebAssembly binary format.
const (
	headerBytes = 8
	dataSection = 11
	i32Const    = 0x41
	end         = 0x0b
)

var errModule = errors.New("the compiled engine is not laid out as expected")

// shrink makes a module compress well, and gives it its memory in one segment. Go's linker
// writes up to 100,000 to leave out runs of zeros, and their offsets take far more room
// once compressed than the zeros would.
func shrink(module []byte) ([]byte, error) {
	in := &cursor{rest: module}
	out := append([]byte(nil), in.take(headerBytes)...)
	for len(in.rest) > 0 && !in.failed {
		id := in.number()
		section := &cursor{rest: in.take(in.number())}
		content := section.rest
		if id == dataSection {
			memory := section.memory()
			blankTraceTables(memory)
			content = append(binary.AppendUvarint([]byte{1, 0, i32Const, 0, end}, uint64(len(memory))), memory...)
		}
		in.failed = in.failed || section.failed
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(content))), content...)
	}
	if in.failed {
		return nil, errModule
	}
	return out, nil
}

type cursor struct {
	rest   []byte
	failed bool
}

func (c *cursor) take(n int) []byte {
	if n < 0 || n > len(c.rest) {
		c.failed = true
		return nil
	}
	taken := c.rest[:n]
	c.rest = c.rest[n:]
	return taken
}

// number reads a LEB128. The signed ones here are never negative, and so read the same.
func (c *cursor) number() int {
	value, length := binary.Uvarint(c.rest)
	c.failed = c.failed || length <= 0
	c.take(length)
	return int(value)
}

func (c *cursor) expect(value int) {
	if c.number() != value {
		c.failed = true
	}
}

// memory lays out the segments of a data section.
func (c *cursor) memory() (memory []byte) {
	for left := c.number(); left > 0 && !c.failed; left-- {
		c.expect(0)
		c.expect(i32Const)
		offset := c.number()
		c.expect(end)
		data := c.take(c.number())
		memory = append(memory, make([]byte, max(0, offset+len(data)-len(memory)))...)
		copy(memory[offset:], data)
	}
	return memory
}
