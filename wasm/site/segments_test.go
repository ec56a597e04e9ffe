//go:build !js

package main

import (
	"errors"
	"testing"
)

func moduleWith(data string) []byte {
	const before, after = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01", "\x00\x02\x01x"
	return append(appendSized([]byte(before+"\x0b"), []byte(data)), after...)
}

func TestJoinedSegmentsFillMemoryAlike(t *testing.T) {
	// At 70, 64 and 67. From 64 on an address takes two bytes, being signed.
	apart := moduleWith("\x03" + "\x00\x41\xc6\x00\x0b\x02de" + "\x00\x41\xc0\x00\x0b\x02ab" + "\x00\x41\xc3\x00\x0b\x01c")
	want := moduleWith("\x01" + "\x00\x41\xc0\x00\x0b\x08ab\x00c\x00\x00de")
	if got, err := joinSegments(apart); string(got) != string(want) || err != nil {
		t.Errorf("got %q, %v\nwant %q", got, err, want)
	}
}

func TestAModuleOfAnotherLayoutIsRefused(t *testing.T) {
	for name, module := range map[string][]byte{
		"a passive segment":   moduleWith("\x01\x01\x02ab"),
		"a missing segment":   moduleWith("\x02\x00\x41\x01\x0b\x01a"),
		"a section cut short": moduleWith("\x01\x00\x41\x01\x0b\x01a")[:18],
	} {
		if _, err := joinSegments(module); !errors.Is(err, errLayout) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
