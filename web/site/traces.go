package site

import (
	"bytes"
	"encoding/binary"
)

// The layout of Go's table of functions, as pcHeader and _func in package runtime
// have had it since Go 1.20. Another layout comes with another magic number.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerFunctionCount = 8
	headerNames         = 32
	headerUnits         = 40
	headerPCTables      = 56
	headerFunctions     = 64

	functionName       = 4
	functionFrameSizes = 16
	functionFiles      = 20
	functionLines      = 24
	functionTableCount = 28
	functionFirstLine  = 36
	functionDataCount  = 43
	functionTables     = 44 // and then the data
)

// Of a function's numbered tables and data, these serve only stack traces and signals, which WebAssembly lacks. See package internal/abi.
var (
	traceTables = map[int]bool{0: true, 2: true, 3: true} // UnsafePoint, InlTreeIndex, ArgLiveIndex
	traceData   = map[int]bool{3: true, 5: true, 6: true} // InlTree, ArgInfo, ArgLiveInfo
)

// blankTraceTables erases from a Go program's memory what only a stack trace needs, which the
// linker has no flag to leave out. It is a tenth of the download, and the engine never prints one.
func blankTraceTables(memory []byte) {
	start := bytes.Index(memory, []byte(tableMagic))
	if start < 0 {
		return
	}
	header := memory[start:]
	field := func(at int) int { return int(binary.LittleEndian.Uint64(header[at:])) }
	functions := header[field(headerFunctions):]
	names, tables := newPool(header[field(headerNames):field(headerUnits)]), newPool(header[field(headerPCTables):field(headerFunctions)])
	for i := range field(headerFunctionCount) {
		blankFunction(functions[binary.LittleEndian.Uint32(functions[8*i+4:]):], names, tables)
	}
	clear(header[field(headerUnits):field(headerPCTables)]) // the names of files
	copy(names.all, names.kept)
	copy(tables.all, tables.kept)
}

// pool holds entries that functions share, so it keeps those in use rather than clear the others.
type pool struct{ all, kept []byte }

func newPool(all []byte) pool { return pool{all, make([]byte, len(all))} }

func (p pool) keep(offset, length int) { copy(p.kept[offset:], p.all[offset:offset+length]) }

// blankFunction uses the runtime's own marks for "none": 0 for a name or a table, and all ones for data.
func blankFunction(function []byte, names, tables pool) {
	word := func(at int) int { return int(binary.LittleEndian.Uint32(function[at:])) }
	set := func(at int, value uint32) { binary.LittleEndian.PutUint32(function[at:], value) }
	keepTable := func(at int) {
		if offset := word(at); offset != 0 {
			tables.keep(offset, tableLength(tables.all[offset:]))
		}
	}
	// The runtime knows its own functions by name.
	if name := names.all[word(functionName):]; bytes.HasPrefix(name, []byte("runtime.")) {
		names.keep(word(functionName), bytes.IndexByte(name, 0))
	} else {
		set(functionName, 0)
	}
	for _, at := range []int{functionFiles, functionLines, functionFirstLine} {
		set(at, 0)
	}
	keepTable(functionFrameSizes)
	for i := range word(functionTableCount) {
		if traceTables[i] {
			set(functionTables+4*i, 0)
		}
		keepTable(functionTables + 4*i)
	}
	for i := range int(function[functionDataCount]) {
		if traceData[i] {
			set(functionTables+4*(word(functionTableCount)+i), ^uint32(0))
		}
	}
}

// tableLength measures a run of pairs of varints, which a zero ends.
func tableLength(table []byte) (length int) {
	for length == 0 || table[length] != 0 {
		for range 2 {
			_, size := binary.Uvarint(table[length:])
			length += size
		}
	}
	return length
}
