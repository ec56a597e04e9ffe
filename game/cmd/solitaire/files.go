package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// folder is the player's storage on the desktop.
type folder struct {
	home string
	err  error // why there is no home
}

func playerFolder() folder {
	if home := os.Getenv("SOLITAIRE_HOME"); home != "" {
		return folder{home: home}
	}
	config, err := os.UserConfigDir()
	return folder{filepath.Join(config, "solitaire"), err}
}

func (f folder) path(name string) string { return filepath.Join(f.home, filepath.FromSlash(name)) }

// prepare makes the folder that a file will be in.
func (f folder) prepare(name string) error {
	if f.err != nil {
		return f.err
	}
	return os.MkdirAll(filepath.Dir(f.path(name)), 0o700)
}

func (f folder) Read(name string) ([]byte, error) {
	if f.err != nil {
		return nil, fmt.Errorf("%w: %w", os.ErrNotExist, f.err)
	}
	return os.ReadFile(f.path(name))
}

func (f folder) Write(name string, data []byte) error {
	if err := f.prepare(name); err != nil {
		return err
	}
	return atomic.WriteFile(f.path(name), bytes.NewReader(data))
}

// Append needs no lock: one write to a file opened for appending is not
// interleaved with another program's.
func (f folder) Append(name string, data []byte) error {
	if err := f.prepare(name); err != nil {
		return err
	}
	file, err := os.OpenFile(f.path(name), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Sync(), file.Close())
}

func (f folder) Rename(from, to string) error {
	if err := f.prepare(to); err != nil {
		return err
	}
	return os.Rename(f.path(from), f.path(to))
}
