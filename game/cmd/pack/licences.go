package main

import (
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"solitaire/game/tool"
)

// licences gathers the licences of Go, of the fonts and of every module in any
// release. A text that several of them share is given once.
func licences() []byte {
	folders := map[string]string{
		"Go": goLicenceFolder(tool.Go("", "env", "GOROOT")),
		"Roboto Medium and Roboto Condensed Bold, copyright 2011 Google Inc., changed by removing unused glyphs and tables": filepath.Join(tool.Root(), "assets", "fonts"),
	}
	const format = `{{with .Module}}{{if not .Main}}{{.Path}}|{{.Dir}}{{end}}{{end}}`
	for target, pkg := range map[string]string{"linux/amd64": desktop, "windows/amd64": desktop, "darwin/arm64": desktop, "js/wasm": "solitaire/wasm"} {
		for line := range strings.Lines(tool.Go(target, "list", "-deps", "-f", format, pkg)) {
			name, folder, _ := strings.Cut(strings.TrimSpace(line), "|")
			folders[name] = folder
		}
	}
	headings := map[string]string{} // by the text that they go above
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		paths := licenceFiles(folders[name])
		if len(paths) == 0 {
			log.Fatalf("%s has no licence file in %s", name, folders[name])
		}
		for _, path := range paths {
			headings[string(tool.Must(os.ReadFile(path)))] += "======== " + name + "\n"
		}
	}
	// The byte-order mark tells a browser the encoding, which many hosts do not.
	all := []byte("\ufeffSolitaire includes the following software, each under its own licence. Some is used on only one platform.\n")
	for _, text := range slices.Sorted(maps.Keys(headings)) {
		all = fmt.Appendf(all, "\n%s\n%s", headings[text], text)
	}
	return all
}

// goLicenceFolder allows for Homebrew, which keeps Go's licence one level above GOROOT.
func goLicenceFolder(goRoot string) string {
	if len(licenceFiles(goRoot)) == 0 {
		return filepath.Dir(goRoot)
	}
	return goRoot
}

func licenceFiles(folder string) (paths []string) {
	for _, pattern := range []string{"LICEN[CS]E*", "COPYING*", "NOTICE*"} {
		paths = append(paths, tool.Must(filepath.Glob(filepath.Join(folder, pattern)))...)
	}
	return paths
}
