package main

import (
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"solitaire/game/tool"
)

// macOS gives a bundle only where it can be signed, which takes a Mac: macOS calls an
// unsigned one damaged. The linker has already signed the bare program.
func macOS(program file, version string) tree {
	codesign, err := exec.LookPath("codesign")
	if err != nil {
		return tree{"solitaire": program}
	}
	scratch := tool.Must(os.MkdirTemp("", "solitaire"))
	defer func() { _ = os.RemoveAll(scratch) }()
	bundle(program, version).write(scratch)
	sign := exec.Command(codesign, "--force", "--sign", "-", filepath.Join(scratch, "Solitaire.app"))
	sign.Stderr = os.Stderr
	tool.Check(sign.Run())
	return read(os.DirFS(scratch))
}

func bundle(program file, version string) tree {
	chunk := func(kind string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
	}
	return tree{
		"Solitaire.app/Contents/MacOS/solitaire":          program,
		"Solitaire.app/Contents/Resources/solitaire.icns": plain(chunk("icns", append(chunk("ic07", tool.Icon(128, false)), chunk("ic09", tool.Icon(512, false))...))),
		"Solitaire.app/Contents/Info.plist": plain(fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0"><dict>
<key>CFBundleName</key><string>Solitaire</string>
<key>CFBundleIdentifier</key><string>app.solitaire</string>
<key>CFBundleExecutable</key><string>solitaire</string>
<key>CFBundleIconFile</key><string>solitaire</string>
<key>CFBundlePackageType</key><string>APPL</string>
<key>CFBundleVersion</key><string>%[1]s</string>
<key>CFBundleShortVersionString</key><string>%[1]s</string>
<key>LSApplicationCategoryType</key><string>public.app-category.card-games</string>
<key>NSHighResolutionCapable</key><true/>
</dict></plist>
`, numbered(version))),
	}
}
