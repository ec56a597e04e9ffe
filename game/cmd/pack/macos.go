package main

import (
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// macOS gives a bundle only where it can be sealed, which takes a Mac: macOS calls
// an unsealed one damaged. The bare program needs no more than the linker gave it.
func macOS(program file, version string) tree {
	codesign, err := exec.LookPath("codesign")
	if err != nil {
		return tree{"solitaire": program}
	}
	scratch := must(os.MkdirTemp("", "solitaire"))
	defer func() { _ = os.RemoveAll(scratch) }()
	bundle(program, version).write(scratch)
	seal := exec.Command(codesign, "--force", "--sign", "-", filepath.Join(scratch, "Solitaire.app"))
	seal.Stderr = os.Stderr
	check(seal.Run())
	return read(os.DirFS(scratch))
}

func bundle(program file, version string) tree {
	chunk := func(kind string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
	}
	return tree{
		"Solitaire.app/Contents/MacOS/solitaire":          program,
		"Solitaire.app/Contents/Resources/solitaire.icns": plain(chunk("icns", append(chunk("ic07", icon(128)), chunk("ic09", icon(512))...))),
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
