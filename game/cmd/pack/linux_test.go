//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"solitaire/rules/rulestest"
)

func TestTheArchivesDesktopEntryStartsAProgramThatIsNotOnThePath(t *testing.T) {
	gio, prefix := rulestest.Need(t, "gio"), filepath.Join(t.TempDir(), "my games")
	files := desktopEntry(portableCommand)
	files["bin/solitaire"] = executable([]byte("#!/bin/sh\necho started\n"))
	// This makes GLib find the entry by its name, as a desktop's menu does.
	files["mimeapps.list"] = plain([]byte("[Default Applications]\nx-scheme-handler/solitaire-test=solitaire.desktop\n"))
	files.write(prefix)
	open := exec.Command(gio, "open", "solitaire-test:")
	open.Env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + prefix, "XDG_CONFIG_HOME=" + prefix, "XDG_DATA_HOME=" + filepath.Join(prefix, "share"),
		"DBUS_SESSION_BUS_ADDRESS=disabled:",
	}
	if out, err := open.Output(); string(out) != "started\n" {
		t.Errorf("it printed %q: %v", out, err)
	}
}
