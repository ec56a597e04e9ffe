package main

import (
	"bytes"
	"path/filepath"
	"testing"

	"solitaire/assets"
)

func TestTheLicencesAreUpToDate(t *testing.T) {
	for _, want := range []string{"= Go\n", "= github.com/hajimehoshi/ebiten/v2\n", "= Roboto Medium and Roboto Condensed Bold", "Apache License"} {
		if !bytes.Contains(assets.Licences, []byte(want)) {
			t.Errorf("they lack %q", want)
		}
	}
	if testing.Short() {
		t.Skip("it lists the packages of four platforms")
	}
	if !bytes.Equal(licences(), assets.Licences) {
		t.Error("assets/licences.txt is out of date: run go generate -run licences ./assets")
	}
}

func TestGosLicenceIsFoundWhereHomebrewKeepsIt(t *testing.T) {
	root := t.TempDir()
	tree{"go/LICENSE": plain(nil), "brew/LICENSE": plain(nil), "brew/libexec/VERSION": plain(nil)}.write(root)
	for goRoot, want := range map[string]string{"go": "go", "brew/libexec": "brew"} {
		if got := goLicenceFolder(filepath.Join(root, goRoot)); got != filepath.Join(root, want) {
			t.Errorf("for %s it looks in %s", goRoot, got)
		}
	}
}
