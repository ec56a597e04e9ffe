package main

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"regexp"

	"solitaire/assets"
)

const desktop = "./game/cmd/solitaire"

func compile(target, version, linkerFlags string) file {
	scratch := must(os.MkdirTemp("", "solitaire"))
	defer func() { _ = os.RemoveAll(scratch) }()
	out := filepath.Join(scratch, "program")
	goTool(target, "build", "-ldflags=-s -w -X main.version="+version+" "+linkerFlags, "-o", out, desktop)
	return executable(must(os.ReadFile(out)))
}

// numbered returns the numbers that a version starts with, since Windows and
// macOS take nothing else. A commit's name has none.
func numbered(version string) string {
	if found := regexp.MustCompile(`^v?(\d{1,4}(\.\d{1,4}){0,2})($|[-+.])`).FindStringSubmatch(version); found != nil {
		return found[1]
	}
	return "0"
}

func icon(size int) []byte {
	var data bytes.Buffer
	check(png.Encode(&data, assets.AppIcon(size, false)))
	return data.Bytes()
}

func desktopEntry(command string) tree {
	return tree{
		"share/icons/hicolor/256x256/apps/solitaire.png": plain(icon(256)),
		"share/applications/solitaire.desktop": plain(fmt.Appendf(nil, `[Desktop Entry]
Type=Application
Name=Solitaire
Comment=Sixteen patience games, each with a solver
Exec="%s"
Icon=solitaire
Terminal=false
Categories=Game;CardGame;
StartupWMClass=Solitaire
`, command)),
	}
}

// linux is laid out as a prefix, so it can be copied over ~/.local.
func linux(arch, version string) tree {
	files := desktopEntry("solitaire")
	files["bin/solitaire"] = compile("linux/"+arch, version, "")
	return files
}
