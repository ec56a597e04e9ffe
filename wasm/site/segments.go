//go:build !js

package main

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// Go's linker cuts a program's data into 100,000 segments, to leave out runs of
// zeros. But zeros compress to almost nothing, and the segments' addresses do
// not: as one segment the data is 180 KB less to download.

const (
	preamble    = 8 // bytes before a module's first section
	dataSection = 11
	// A segment reads: segmentStart, an address, addressEnd, a length, and the data.
	segmentStart, addressEnd = "\x00\x41", "\x0b"
)

var errLayout = errors.New("the wasm module is not laid out as Go's linker is known to do it")

// joinSegments returns a wasm module that does the same, with its data in one segment.
func joinSegments(module []byte) ([]byte, error) {
	r := moduleReader{rest: module}
	joined := bytes.Clone(r.take(preamble))
	for len(r.rest) > 0 {
		id := r.number()
		section := r.take(r.number())
		if id == dataSection {
			var err error
			if section, err = oneSegment(section); err != nil {
				return nil, err
			}
		}
		joined = appendSized(binary.AppendUvarint(joined, id), section)
	}
	return joined, r.err
}

// oneSegment rewrites the data section.
func oneSegment(section []byte) ([]byte, error) {
	var memory, head []byte // The head is all that comes before the length, in the lowest segment.
	var lowest uint64
	r := moduleReader{rest: section}
	for n := r.number(); n > 0 && r.err == nil; n-- {
		from := r.rest
		r.expect(segmentStart)
		address := r.number()
		r.expect(addressEnd)
		if head == nil || address < lowest {
			lowest, head = address, from[:len(from)-len(r.rest)]
		}
		data := r.take(r.number())
		memory = append(memory, make([]byte, max(0, int(address)+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	if r.err != nil || head == nil {
		return nil, errLayout
	}
	return appendSized(append([]byte{1}, head...), memory[lowest:]), nil
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}

// moduleReader reads a wasm module. After an error it is at the end.
type moduleReader struct {
	rest []byte
	err  error
}

func (r *moduleReader) fail() { r.rest, r.err = nil, errLayout }

func (r *moduleReader) take(n uint64) (taken []byte) {
	if n > uint64(len(r.rest)) {
		r.fail()
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

func (r *moduleReader) number() uint64 {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.fail()
		return 0
	}
	r.rest = r.rest[size:]
	return n
}

func (r *moduleReader) expect(code string) {
	if string(r.take(uint64(len(code)))) != code {
		r.fail()
	}
}
