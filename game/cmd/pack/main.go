// Pack installs the desktop program, and packs the releases. It runs from the
// root of the project:
//
//	pack install DESTDIR PREFIX   after make build
//	pack dist VERSION             after make web
//	pack licences FILE            from go generate ./assets
package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"runtime"

	"solitaire/assets"
	"solitaire/game/tool"
)

func main() {
	log.SetFlags(0)
	switch args := os.Args[1:]; {
	case len(args) == 3 && args[0] == "install":
		install(args[1], args[2])
	case len(args) == 2 && args[0] == "dist":
		dist(args[1])
	case len(args) == 2 && args[0] == "licences":
		tool.Check(os.WriteFile(args[1], licences(), 0o644))
	default:
		log.Fatal("usage: pack install DESTDIR PREFIX | pack dist VERSION | pack licences FILE")
	}
}

func install(destDir, prefix string) {
	program := "bin/solitaire" + tool.Go("", "env", "GOEXE")
	files := tree{program: executable(tool.Must(os.ReadFile(program)))}
	if runtime.GOOS == "linux" {
		maps.Copy(files, desktopEntry(`"`+filepath.Join(prefix, program)+`"`))
	}
	files.write(filepath.Join(destDir, prefix))
}

func dist(version string) {
	var sums bytes.Buffer
	stale, _ := filepath.Glob("dist/solitaire-*")
	for _, name := range stale {
		tool.Check(os.Remove(name))
	}
	release := func(platform, kind string, files tree) {
		files["licences.txt"] = plain(assets.Licences)
		folder := "solitaire-" + version + "-" + platform
		data := archive(kind, folder, files)
		tool.Check(os.WriteFile("dist/"+folder+kind, data, 0o644))
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), folder+kind)
	}
	for _, arch := range []string{"amd64", "arm64"} {
		release("linux-"+arch, ".tar.gz", linux(arch, version))
		release("windows-"+arch, ".zip", windows(arch, version))
		release("macos-"+arch, ".zip", macOS(compile("darwin/"+arch, version, ""), version))
	}
	release("web", ".zip", read(os.DirFS("dist/web")))
	tool.Check(os.WriteFile("dist/SHA256SUMS", sums.Bytes(), 0o644))
}
