package profile

import (
	"errors"
	"hash/fnv"
	"io/fs"
	"strconv"
	"strings"
	"time"
)

// Storage is a place for small files. Names use forward slashes.
type Storage interface {
	// Read gives [fs.ErrNotExist] for a file that is not there.
	Read(name string) ([]byte, error)
	// List gives the full names of a folder's files; none if it is not there.
	List(folder string) ([]string, error)
	// Write replaces a file whole or not at all.
	Write(name string, data []byte) error
	// Append loses nothing when two programs call it at once.
	Append(name string, data []byte) error
	Rename(from, to string) error
	// Remove succeeds on a file that is not there.
	Remove(name string) error
	// Lock keeps other programs from changing anything until unlock is called.
	Lock() (unlock func())
}

// read tries a few times, since on Windows a file cannot be read at the moment
// when another program replaces it.
func read(s Storage, name string) (string, error) {
	const tries, pause = 4, 10 * time.Millisecond
	data, err := s.Read(name)
	for i := 1; i < tries && unreadable(err); i++ {
		time.Sleep(pause)
		data, err = s.Read(name)
	}
	return string(data), err
}

// unreadable reports whether a read found a file there, and could not read it.
func unreadable(err error) bool { return err != nil && !errors.Is(err, fs.ErrNotExist) }

// rewrite changes a file, whose text is empty if it is missing. A file that cannot
// be read is left for later, with no error, so that it does not hold up all other saving.
func rewrite(s Storage, name string, change func(old string) string) (done bool, err error) {
	old, err := read(s, name)
	if done = !unreadable(err); done {
		if text := change(old); text != old {
			return done, s.Write(name, []byte(text))
		}
	}
	return done, nil
}

// digest makes a short name from text: the same in every program.
func digest(text string) string {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(text)) // a hash never fails
	return strconv.FormatUint(hash.Sum64(), 36)
}

func asideName(name, text string) string {
	return "set-aside/" + digest(text) + "-" + strings.ReplaceAll(name, "/", "-")
}

// moveAside takes a file out of use, unless its text is no longer this.
func moveAside(s Storage, name, text string) error {
	if now, err := read(s, name); err == nil && now == text {
		return s.Rename(name, asideName(name, text))
	}
	return nil
}
