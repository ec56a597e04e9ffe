package main

import (
	"fmt"
	"regexp"

	"solitaire/assets/msg"
	"solitaire/game/tool"
)

const desktop = "solitaire/game/cmd/solitaire"

func compile(target, version, linkerFlags string) file {
	return executable(tool.Compile(target, "-ldflags=-s -w -X main.version="+version+" "+linkerFlags, desktop))
}

// numbered returns the numbers that a version starts with, since Windows and
// macOS take nothing else. A commit's name has none.
func numbered(version string) string {
	if found := regexp.MustCompile(`^v?(\d{1,4}(\.\d{1,4}){0,2})($|[-+.])`).FindStringSubmatch(version); found != nil {
		return found[1]
	}
	return "0"
}

func desktopEntry(command string) tree {
	return tree{
		"share/icons/hicolor/256x256/apps/solitaire.png": plain(tool.Icon(256, false)),
		"share/applications/solitaire.desktop": plain(fmt.Appendf(nil, `[Desktop Entry]
Type=Application
Name=%s
Comment=%s
Exec=%s
Icon=solitaire
Terminal=false
Categories=Game;CardGame;
StartupWMClass=Solitaire
`, msg.Of("page.name"), msg.Of("page.summary"), command)),
	}
}

// portableCommand finds the program from the desktop entry's own path, %k, since an archive
// may be unpacked anywhere. The format of an entry asks for two backslashes in each escape.
const portableCommand = `sh -c "PATH=\\"\\$(dirname \\"\\${0#file://}\\")/../../bin:\\$PATH\\" exec solitaire" %k`

// linux is laid out as a prefix, so it can be copied over ~/.local.
func linux(arch, version string) tree {
	files := desktopEntry(portableCommand)
	files["bin/solitaire"] = compile("linux/"+arch, version, "")
	return files
}
