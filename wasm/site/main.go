//go:build !js

// Site builds the web site into a folder, and can serve it on loopback.
//
//	go run ./wasm/site [-serve PORT] FOLDER
package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"image/png"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"solitaire/assets"
)

func main() {
	port := flag.String("serve", "", "serve the site on this port of 127.0.0.1")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() != 1 {
		log.Fatal("usage: site [-serve PORT] FOLDER")
	}
	if err := build(flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
	if *port != "" {
		listener, err := net.Listen("tcp", "127.0.0.1:"+*port)
		if err != nil {
			log.Fatalf("%v; choose another port with make serve PORT=8081", err)
		}
		log.Printf("Play at http://%s/", listener.Addr())
		log.Fatal(http.Serve(listener, http.FileServer(http.Dir(flag.Arg(0)))))
	}
}

// build writes the site, and removes the programs of earlier builds.
func build(folder string) error {
	program, err := compile("solitaire/wasm")
	if err != nil {
		return err
	}
	files, err := site(program)
	if err != nil {
		return err
	}
	stale, _ := filepath.Glob(filepath.Join(folder, "solitaire-*.wasm.gz"))
	err = os.MkdirAll(folder, 0o755)
	for _, name := range stale {
		err = errors.Join(err, os.Remove(name))
	}
	for name, data := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), data, 0o644))
	}
	return err
}

func goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	out, err := command.Output()
	return strings.TrimSpace(string(out)), err
}

// coldPackages run only at the start, or seldom, or never: most are in the program for
// the engine's shader compiler and debugging aids. Without inlining they are about 300 KB
// less to download. Nothing that a frame or a search spends its time in belongs here.
var coldPackages = []string{
	"archive/...", "compress/...", "encoding/gob", "encoding/json", "fmt", "go/...", "internal/buildcfg", "log/...",
	"math/big", "net/...", "os/...", "reflect", "regexp/...", "text/...",
	"github.com/hajimehoshi/ebiten/v2/internal/shader...", "solitaire/rules/record",
}

// compile builds a package as wasm.
func compile(pkg string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "solitaire")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	out := filepath.Join(scratch, "main.wasm")
	args := []string{"build", "-trimpath", "-ldflags=-s -w", "-o", out}
	for _, cold := range coldPackages {
		args = append(args, "-gcflags="+cold+"=-l")
	}
	if _, err := goTool(append(args, pkg)...); err != nil {
		return nil, fmt.Errorf("building %s: %w", pkg, err)
	}
	program, err := os.ReadFile(out)
	if err != nil {
		return nil, err
	}
	return joinSegments(program)
}

// site returns every file by name. The scripts go inside the page, so that a
// page and its program are always of one release.
func site(program []byte) (map[string][]byte, error) {
	goRoot, err := goTool("env", "GOROOT")
	module, moduleErr := goTool("list", "-m", "-f", "{{.Dir}}")
	err = errors.Join(err, moduleErr)
	read := func(path ...string) []byte {
		data, readErr := os.ReadFile(filepath.Join(path...))
		err = errors.Join(err, readErr)
		return data
	}
	source := filepath.Join(module, "wasm", "page")
	scripts := read(goRoot, "lib", "wasm", "wasm_exec.js")
	for _, name := range []string{"page.js", "engine.js", "address.js", "exchange.js", "sound.js", "input.js", "storage.js", "load.js"} {
		scripts = append(scripts, read(source, name)...)
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // a valid level cannot fail
	_, packErr := packer.Write(program)
	err = errors.Join(err, packErr, packer.Close())
	name := fmt.Sprintf("solitaire-%.5x.wasm.gz", sha256.Sum256(program))
	index := strings.NewReplacer("{{program}}", name, "{{size}}", strconv.Itoa(packed.Len()), "{{scripts}}", string(scripts)).
		Replace(string(read(source, "index.html")))
	files := map[string][]byte{
		name: packed.Bytes(), "index.html": []byte(index),
		"worker.js": read(source, "worker.js"), "manifest.json": read(source, "manifest.json"),
	}
	for pattern, sizes := range map[string][]int{"icon-%d.png": {64, 192, 512}, "icon-maskable-%d.png": {192, 512}} {
		for _, size := range sizes {
			var icon bytes.Buffer
			err = errors.Join(err, png.Encode(&icon, assets.AppIcon(size, strings.Contains(pattern, "maskable"))))
			files[fmt.Sprintf(pattern, size)] = icon.Bytes()
		}
	}
	return files, err
}
