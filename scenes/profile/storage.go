package profile

import (
	"errors"
	"io/fs"
	"sync"
)

// Storage is a place for small files. Names use forward slashes.
type Storage interface {
	// Read gives [fs.ErrNotExist] for a file that is not there.
	Read(name string) ([]byte, error)
	// Write replaces a file whole or not at all.
	Write(name string, data []byte) error
	// Append loses nothing when two programs call it at once.
	Append(name string, data []byte) error
	Rename(from, to string) error
}

type job struct {
	do       func(Storage) error
	replaces string // the file that it writes whole, if it does
	notice   string // for the player, once it is done
}

// writer does jobs in order, off the main loop. A job that fails holds back the
// rest until the next is added, so no file is replaced before its copy is safe.
type writer struct {
	store Storage
	wake  func()

	mu      sync.Mutex
	idle    sync.Cond
	queue   []job
	running bool
	err     error
	notices []string
}

func newWriter(store Storage, wake func()) *writer {
	w := &writer{store: store, wake: wake}
	w.idle.L = &w.mu
	return w
}

func (w *writer) add(j job) {
	w.mu.Lock()
	defer w.mu.Unlock()
	// The first job may be under way; a later one can still be superseded.
	if last := len(w.queue) - 1; last > 0 && j.replaces != "" && j.replaces == w.queue[last].replaces {
		w.queue = w.queue[:last]
	}
	w.queue = append(w.queue, j)
	w.start()
}

func (w *writer) start() {
	if !w.running && len(w.queue) > 0 {
		w.running = true
		go w.run()
	}
}

func (w *writer) run() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for len(w.queue) > 0 {
		j, failing := w.queue[0], w.err != nil
		w.mu.Unlock()
		err := j.do(w.store)
		w.mu.Lock()
		switch {
		case j.notice == "":
		case err == nil:
			w.notices = append(w.notices, j.notice)
		case errors.Is(err, fs.ErrNotExist):
			err = nil // another window has set it aside
		}
		if w.err = err; err == nil {
			w.queue = w.queue[1:]
		}
		if failing != (err != nil) || err == nil && j.notice != "" {
			w.mu.Unlock() // wake may ask what the news is
			w.wake()
			w.mu.Lock()
		}
		if err != nil {
			break
		}
	}
	w.running = false
	w.idle.Broadcast()
}

func (w *writer) flush() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.wait() // for an attempt that may have failed before storage recovered
	w.start()
	w.wait()
}

func (w *writer) wait() {
	for w.running {
		w.idle.Wait()
	}
}

func (w *writer) busy() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return len(w.queue) > 0
}

func (w *writer) failure() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.err
}

func (w *writer) tell(notice string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.notices = append(w.notices, notice)
}

func (w *writer) takeNotices() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	notices := w.notices
	w.notices = nil
	return notices
}
