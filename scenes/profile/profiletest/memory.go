// Package profiletest gives tests a place to keep a profile.
package profiletest

import (
	"io/fs"
	"maps"
	"sync"
)

// Memory is a Storage that can refuse, and remembers itself after each change.
type Memory struct {
	mu      sync.Mutex
	Files   map[string]string
	History []map[string]string
	Refusal error
}

// Read returns a file.
func (m *Memory) Read(name string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	text, ok := m.Files[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return []byte(text), nil
}

func (m *Memory) change(do func()) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.Refusal == nil {
		do()
		m.History = append(m.History, maps.Clone(m.Files))
	}
	return m.Refusal
}

// Write replaces a file.
func (m *Memory) Write(name string, data []byte) error {
	return m.change(func() { m.Files[name] = string(data) })
}

// Append adds to a file.
func (m *Memory) Append(name string, data []byte) error {
	return m.change(func() { m.Files[name] += string(data) })
}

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
