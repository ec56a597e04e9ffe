package assets

import (
	"bytes"
	"encoding/binary"
	"math"
	"testing"
)

func TestSoundsAreQuietAndFreeOfClicks(t *testing.T) {
	if len(SoundNone.PCM()) != 0 {
		t.Error("SoundNone is not silent")
	}
	for s := SoundLift; s <= SoundOfRun(35); s++ {
		pcm := s.PCM()
		level := func(i int) float64 {
			return math.Abs(float64(int16(binary.LittleEndian.Uint16(pcm[2*i:])))) / math.MaxInt16
		}
		n, peak := len(pcm)/2, 0.0
		for i := range n {
			peak = max(peak, level(i))
		}
		if peak < .02 || peak > .3 {
			t.Errorf("sound %d peaks at %.2f of full scale", s, peak)
		}
		if level(0) != 0 || level(n-1) != 0 || level(1) > .002 || level(n-2) > .002 {
			t.Errorf("sound %d clicks at an end", s)
		}
		if !bytes.Equal(pcm, s.PCM()) {
			t.Errorf("sound %d varies", s)
		}
	}
}
