// Package tool is shared by the programs that make the releases, the site and the
// manual's pictures. They stop at the first error. It is no part of the game.
package tool

import (
	"bytes"
	"image/png"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"solitaire/assets"
)

// Check panics on an error, so that deferred calls still clean up.
func Check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

// Must checks an error, and returns the value that came with it.
func Must[T any](value T, err error) T {
	Check(err)
	return value
}

// Go runs the go command for a target such as linux/amd64, or "" for this machine.
func Go(target string, args ...string) string {
	command := exec.Command("go", args...)
	if system, arch, ok := strings.Cut(target, "/"); ok {
		command.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+arch)
	}
	command.Stderr = os.Stderr
	return strings.TrimSpace(string(Must(command.Output())))
}

// Root returns the project's folder.
func Root() string { return Go("", "list", "-m", "-f", "{{.Dir}}") }

// Compile returns the program that go build makes from these arguments.
func Compile(target string, args ...string) []byte {
	scratch := Must(os.MkdirTemp("", "solitaire"))
	defer func() { _ = os.RemoveAll(scratch) }()
	out := filepath.Join(scratch, "program")
	Go(target, slices.Concat([]string{"build", "-trimpath", "-o", out}, args)...)
	return Must(os.ReadFile(out))
}

// Icon returns [assets.AppIcon] as PNG.
func Icon(size int, fullBleed bool) []byte {
	var data bytes.Buffer
	Check(png.Encode(&data, assets.AppIcon(size, fullBleed)))
	return data.Bytes()
}
