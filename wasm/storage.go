//go:build js

package main

import (
	"errors"
	"io/fs"
	"strings"
	"syscall/js"
)

// storage is the page's localStorage.
type storage struct{}

func (storage) Read(name string) ([]byte, error) {
	text := page.Call("read", name)
	if text.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(text.String()), nil
}

func (storage) List(folder string) ([]string, error) {
	return strings.Fields(page.Call("list", folder).String()), nil
}

func (storage) Remove(name string) error { return refusal(page.Call("remove", name)) }

// Lock has nothing to do: a job runs without a break, and the browser has no
// lock that can be taken without one.
func (storage) Lock() func() { return func() {} }

func (storage) Write(name string, data []byte) error {
	return refusal(page.Call("write", name, string(data)))
}

func (storage) Append(name string, data []byte) error {
	return refusal(page.Call("append", name, string(data)))
}

func (storage) Rename(from, to string) error { return refusal(page.Call("rename", from, to)) }

func refusal(why js.Value) error {
	if why.IsNull() {
		return nil
	}
	return errors.New(why.String())
}
