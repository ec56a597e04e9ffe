//go:build !windows

package main

import (
	"io"
	"os"
)

func errorStream() io.Writer { return os.Stderr }
