package main

import (
	"io"
	"os"

	"golang.org/x/sys/windows"
)

// errorStream is standard error, unless the program was started with none.
func errorStream() io.Writer {
	if _, err := os.Stderr.Stat(); err != nil {
		return alert{}
	}
	return os.Stderr
}

// alert shows each write in a message box.
type alert struct{}

func (alert) Write(message []byte) (int, error) {
	text, err := windows.UTF16PtrFromString(string(message))
	if err == nil {
		_, err = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Solitaire"), windows.MB_ICONERROR)
	}
	return len(message), err
}
