// Package profiletest gives tests a place to keep a profile.
package profiletest

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"
)

// Memory is a Storage that can refuse, and can remember itself after each change.
type Memory struct {
	lock, mu sync.Mutex
	Files    map[string]string
	Watch    func(files map[string]string) // sees the files after each change; may be nil
	Refusal  error                         // of every change
	Trouble  func(name string) error       // may refuse a read; may be nil
}

// Record collects a copy of the files after each change from now on.
func (m *Memory) Record() *[]map[string]string {
	history := &[]map[string]string{}
	m.Watch = func(files map[string]string) { *history = append(*history, maps.Clone(files)) }
	return history
}

// Read returns a file.
func (m *Memory) Read(name string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.Trouble != nil {
		if err := m.Trouble(name); err != nil {
			return nil, err
		}
	}
	text, ok := m.Files[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return []byte(text), nil
}

// List names a folder's files.
func (m *Memory) List(folder string) ([]string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(m.Files)), func(name string) bool { return path.Dir(name) != folder }), nil
}

func (m *Memory) change(do func()) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.Refusal != nil {
		return m.Refusal
	}
	do()
	if m.Watch != nil {
		m.Watch(m.Files)
	}
	return nil
}

// Write replaces a file.
func (m *Memory) Write(name string, data []byte) error {
	return m.change(func() { m.Files[name] = string(data) })
}

// Append adds to a file.
func (m *Memory) Append(name string, data []byte) error {
	return m.change(func() { m.Files[name] += string(data) })
}

// Remove deletes a file.
func (m *Memory) Remove(name string) error { return m.change(func() { delete(m.Files, name) }) }

// Rename moves a file.
func (m *Memory) Rename(from, to string) error {
	data, err := m.Read(from)
	if err != nil {
		return err
	}
	return m.change(func() {
		m.Files[to] = string(data)
		delete(m.Files, from)
	})
}

// Lock takes the one lock that all programs share.
func (m *Memory) Lock() func() {
	m.lock.Lock()
	return m.lock.Unlock
}
