package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"
	"math/bits"
	"slices"

	"golang.org/x/image/font/sfnt"
)

var be = binary.BigEndian

// tables are the parts of a TrueType font, by their tags.
type tables map[string][]byte

// trim returns a font that draws these characters as the source does, one by one.
// Glyphs keep their numbers, and those that are not needed are left empty.
func trim(source []byte, characters []rune) ([]byte, error) {
	font, err := sfnt.Parse(source)
	if err != nil {
		return nil, err
	}
	t := readTables(source)
	if len(t["loca"]) != 4*(font.NumGlyphs()+1) {
		return nil, errors.New("the font has short offsets, and only long ones are read")
	}
	needed := make([]bool, font.NumGlyphs())
	t.need(needed, 0) // which stands for a character that the font lacks
	var buffer sfnt.Buffer
	for _, r := range characters {
		glyph, err := font.GlyphIndex(&buffer, r)
		if err != nil {
			return nil, err
		}
		t.need(needed, int(glyph))
	}
	var outlines, offsets []byte
	lastWidth := int(be.Uint16(t["hhea"][34:])) - 1 // which all later glyphs share
	for glyph, keep := range needed {
		offsets = be.AppendUint32(offsets, uint32(len(outlines)))
		if keep {
			outlines = append(outlines, t.outline(glyph)...)
		} else if glyph < lastWidth {
			clear(t["hmtx"][4*glyph:][:4])
		}
	}
	t["glyf"], t["loca"] = outlines, be.AppendUint32(offsets, uint32(len(outlines)))
	t["post"] = append([]byte{0, 3, 0, 0}, t["post"][4:32]...) // the version with no glyph names
	for _, shaping := range []string{"GDEF", "GPOS", "GSUB"} {
		delete(t, shaping)
	}
	return t.file(), nil
}

func (t tables) outline(glyph int) []byte {
	return t["glyf"][be.Uint32(t["loca"][4*glyph:]):be.Uint32(t["loca"][4*glyph+4:])]
}

// need marks a glyph, and those that it is made of, as é is of e and an accent.
func (t tables) need(needed []bool, glyph int) {
	const wideOffsets, oneScale, moreParts, twoScales, matrix = 0x01, 0x08, 0x20, 0x40, 0x80
	needed[glyph] = true
	outline := t.outline(glyph)
	if len(outline) == 0 || int16(be.Uint16(outline)) >= 0 { // a count of contours, or -1
		return
	}
	for part, more := outline[10:], true; more; {
		flags, size := be.Uint16(part), 6
		t.need(needed, int(be.Uint16(part[2:])))
		for flag, extra := range map[uint16]int{wideOffsets: 2, oneScale: 2, twoScales: 4, matrix: 8} {
			if flags&flag != 0 {
				size += extra
			}
		}
		part, more = part[size:], flags&moreParts != 0
	}
}

// A file starts with a header, and then an entry for each table: its tag, checksum, offset and length.
const headerSize, entrySize = 12, 16

func readTables(file []byte) tables {
	t := tables{}
	for entry := range slices.Chunk(file[headerSize:][:entrySize*be.Uint16(file[4:])], entrySize) {
		t[string(entry[:4])] = bytes.Clone(file[be.Uint32(entry[8:]):][:be.Uint32(entry[12:])])
	}
	return t
}

func (t tables) file() []byte {
	const adjustmentAt, wholeSum = 8, 0xb1b0afba // a word of "head" brings the file's checksum to this
	clear(t["head"][adjustmentAt:][:4])
	depth := bits.Len(uint(len(t))) - 1
	file := []byte{0, 1, 0, 0}
	for _, n := range []int{len(t), entrySize << depth, depth, entrySize*len(t) - entrySize<<depth} {
		file = be.AppendUint16(file, uint16(n))
	}
	var body []byte
	offsets := map[string]int{}
	for _, tag := range slices.Sorted(maps.Keys(t)) {
		padded := slices.Concat(t[tag], make([]byte, -len(t[tag])&3))
		offsets[tag] = headerSize + entrySize*len(t) + len(body)
		file = append(file, tag...)
		for _, n := range []uint32{checksum(padded), uint32(offsets[tag]), uint32(len(t[tag]))} {
			file = be.AppendUint32(file, n)
		}
		body = append(body, padded...)
	}
	file = append(file, body...)
	be.PutUint32(file[offsets["head"]+adjustmentAt:], wholeSum-checksum(file))
	return file
}

func checksum(data []byte) (sum uint32) {
	for word := range slices.Chunk(data, 4) {
		sum += be.Uint32(word)
	}
	return sum
}
