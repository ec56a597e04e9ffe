//go:build unix

package main

import (
	"strings"
	"testing"
)

func TestABundleIsShippedSignedOrNotAtAll(t *testing.T) {
	tools, program := t.TempDir(), executable([]byte("program"))
	t.Setenv("PATH", tools)
	if files := macOS(program, "1.0"); len(files) != 1 || string(files["solitaire"].data) != "program" {
		t.Errorf("without codesign there are %d files", len(files))
	}

	// Like the real one, this changes the program and adds a file.
	tree{"codesign": executable([]byte(`#!/bin/sh
		echo " signed" >>"$4/Contents/MacOS/solitaire"; echo "$1 $2 $3" >"$4/Contents/CodeResources"`))}.write(tools)
	files := macOS(program, "v1.2-3-gabc")
	for name, want := range map[string]string{
		"MacOS/solitaire": "program signed", "CodeResources": "--force --sign -", "Info.plist": "<key>CFBundleVersion</key><string>1.2<",
	} {
		if f := files["Solitaire.app/Contents/"+name]; !strings.Contains(string(f.data), want) || (f.mode == 0o755) != (name == "MacOS/solitaire") {
			t.Errorf("%s has mode %v, and reads %s", name, f.mode, f.data)
		}
	}
}

func TestAVersionIsNumbered(t *testing.T) {
	for version, want := range map[string]string{"1.0": "1.0", "v2.10.3-dirty": "2.10.3", "7": "7", "44d2573": "0", "1234567": "0", "development": "0"} {
		if got := numbered(version); got != want {
			t.Errorf("%s is %s, want %s", version, got, want)
		}
	}
}
