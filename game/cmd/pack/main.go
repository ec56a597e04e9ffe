// Pack installs the desktop program, and packs the releases. It runs from the
// root of the project:
//
//	pack install DESTDIR PREFIX   after make build
//	pack dist VERSION             after make web
package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func main() {
	log.SetFlags(0)
	switch args := os.Args[1:]; {
	case len(args) == 3 && args[0] == "install":
		install(args[1], args[2])
	case len(args) == 2 && args[0] == "dist":
		dist(args[1])
	default:
		log.Fatal("usage: pack install DESTDIR PREFIX | pack dist VERSION")
	}
}

func install(destDir, prefix string) {
	program := "bin/solitaire" + strings.TrimSpace(goTool("", "env", "GOEXE"))
	files := tree{program: executable(must(os.ReadFile(program)))}
	if runtime.GOOS == "linux" {
		maps.Copy(files, desktopEntry(filepath.Join(prefix, program)))
	}
	files.write(filepath.Join(destDir, prefix))
}

func dist(version string) {
	var sums bytes.Buffer
	stale, _ := filepath.Glob("dist/solitaire-*")
	for _, name := range stale {
		check(os.Remove(name))
	}
	release := func(platform, target, pkg, kind string, files tree) {
		files["NOTICES.txt"] = plain(notices(target, pkg))
		folder := "solitaire-" + version + "-" + platform
		data := archive(kind, folder, files)
		check(os.WriteFile("dist/"+folder+kind, data, 0o644))
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), folder+kind)
	}
	for _, arch := range []string{"amd64", "arm64"} {
		release("linux-"+arch, "linux/"+arch, desktop, ".tar.gz", linux(arch, version))
		release("windows-"+arch, "windows/"+arch, desktop, ".zip", windows(arch, version))
		release("macos-"+arch, "darwin/"+arch, desktop, ".zip", macOS(compile("darwin/"+arch, version, ""), version))
	}
	release("web", "js/wasm", "./wasm", ".zip", read(os.DirFS("dist/web")))
	check(os.WriteFile("dist/SHA256SUMS", sums.Bytes(), 0o644))
}

// goTool runs the go command for a target such as linux/amd64, or "" for this machine.
func goTool(target string, args ...string) string {
	command := exec.Command("go", args...)
	if system, arch, ok := strings.Cut(target, "/"); ok {
		command.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+arch)
	}
	command.Stderr = os.Stderr
	return string(must(command.Output()))
}

// notices gathers the licences of Go, of the fonts and of every module in a program.
func notices(target, pkg string) []byte {
	folders := map[string]string{"Go": strings.TrimSpace(goTool(target, "env", "GOROOT")), "Roboto": "assets/fonts"}
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}|{{.Dir}}{{end}}{{end}}`
	for line := range strings.Lines(goTool(target, "list", "-deps", "-f", format, pkg)) {
		name, folder, _ := strings.Cut(strings.TrimSpace(line), "|")
		folders[name] = folder
	}
	text := []byte("Solitaire includes the following software, each under its own licence.\n")
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		var paths []string
		for _, pattern := range []string{"LICEN[CS]E*", "COPYING*", "NOTICE*"} {
			paths = append(paths, must(filepath.Glob(filepath.Join(folders[name], pattern)))...)
		}
		if len(paths) == 0 {
			log.Fatalf("%s has no licence file in %s", name, folders[name])
		}
		for _, path := range paths {
			text = fmt.Appendf(text, "\n======== %s: %s\n\n%s", name, filepath.Base(path), must(os.ReadFile(path)))
		}
	}
	return text
}
