package main

import (
	"image"
	"strings"
	"testing"
)

func TestAWindowIsFittedToItsScreen(t *testing.T) {
	for _, c := range [][3]image.Point{ // as wanted, the screen, as opened
		{{1280, 800}, {1920, 1080}, {1280, 800}},
		{{1280, 800}, {1366, 768}, {1280, 656}},
		{{3000, 2000}, {1366, 768}, {1334, 656}},
		{{1280, 800}, {0, 0}, {1280, 800}},
	} {
		if got := fitted(c[0], c[1]); got != c[2] {
			t.Errorf("%v on a screen of %v opens at %v", c[0], c[1], got)
		}
	}
}

func TestAnExportIsNotTakenForARecord(t *testing.T) {
	var out, messages strings.Builder
	status := run([]string{"play", "../../../scenes/profile/testdata/format-2/export.txt"}, streams{out: &out, err: &messages})
	if status != badInput || !strings.Contains(messages.String(), "this is an export") {
		t.Errorf("status %d: %s", status, &messages)
	}
}

func TestPlayRefusesSeveralPositions(t *testing.T) {
	position := transcribe("show --json golf 1", "").out
	if got := transcribe("play -", position+position); !strings.Contains(got.err, "several positions") {
		t.Errorf("%+v", got)
	}
}
