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
	headerPCTables      = 56
	headerFunctions     = 64

	functionStackTable = 16
	functionFileTable  = 20 // and then the line table
	functionDataCount  = 28
	functionFirstLine  = 36
	functionDataTables = 44
)

// blankLineTables zeroes the source positions in a Go program's memory, which the linker
// has no flag to leave out. They are a fifteenth of the download, and serve only stack
// traces, which the engine never prints. The runtime reads an offset of 0 as "no table".
func blankLineTables(memory []byte) {
	start := bytes.Index(memory, []byte(tableMagic))
	if start < 0 {
		return
	}
	header := memory[start:]
	field := func(at int) int { return int(binary.LittleEndian.Uint64(header[at:])) }
	tables, functions := header[field(headerPCTables):field(headerFunctions)], header[field(headerFunctions):]

	// Equal tables are stored once whatever their kind, so keep those in use rather than clear the others.
	kept := make([]byte, len(tables))
	for i := range field(headerFunctionCount) {
		function := functions[binary.LittleEndian.Uint32(functions[8*i+4:]):]
		word := func(at int) int { return int(binary.LittleEndian.Uint32(function[at:])) }
		keep := func(offset int) {
			if offset != 0 {
				copy(kept[offset:], tables[offset:offset+tableLength(tables[offset:])])
			}
		}
		keep(word(functionStackTable))
		for table := range word(functionDataCount) {
			keep(word(functionDataTables + 4*table))
		}
		clear(function[functionFileTable:functionDataCount])
		clear(function[functionFirstLine : functionFirstLine+4])
	}
	copy(tables, kept)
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
