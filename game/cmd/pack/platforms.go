package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image/png"
	"os"
	"path/filepath"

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

// windows has the program twice, since one that opens no console cannot print.
func windows(arch, version string) tree {
	return tree{
		"solitaire.exe":         compile("windows/"+arch, version, "-H windowsgui"),
		"solitaire-console.exe": compile("windows/"+arch, version, ""),
	}
}

func macOS(arch, version string) tree {
	chunk := func(kind string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
	}
	return tree{
		"Solitaire.app/Contents/MacOS/solitaire":          compile("darwin/"+arch, version, ""),
		"Solitaire.app/Contents/Resources/solitaire.icns": plain(chunk("icns", append(chunk("ic07", icon(128)), chunk("ic09", icon(512))...))),
		"Solitaire.app/Contents/Info.plist": plain(fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0"><dict>
<key>CFBundleName</key><string>Solitaire</string>
<key>CFBundleIdentifier</key><string>app.solitaire</string>
<key>CFBundleExecutable</key><string>solitaire</string>
<key>CFBundleIconFile</key><string>solitaire</string>
<key>CFBundlePackageType</key><string>APPL</string>
<key>CFBundleShortVersionString</key><string>%s</string>
<key>LSApplicationCategoryType</key><string>public.app-category.card-games</string>
<key>NSHighResolutionCapable</key><true/>
</dict></plist>
`, version)),
	}
}
