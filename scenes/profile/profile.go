// Package profile keeps what belongs to the player: settings, games in
// progress and results, over a [Storage] that the platform hands in.
//
// It is internal to the program and may change in any release; what it stores
// opens in every later one.
package profile

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"solitaire/rules"
)

// Profile is one player's settings, games and results.
type Profile struct {
	Settings Settings

	store  Storage
	writer *writer
	known  map[string]string // each file as this window last read or wrote it
	slots  map[*rules.Game]*slot
	log    log
	now    func() time.Time
}

// Open reads a profile. It cannot fail: what will not load is set aside, and
// [Profile.Notices] says so. wake is called, from another goroutine, when there
// is a notice or when [Profile.Failure] changes.
func Open(store Storage, now func() time.Time, wake func()) *Profile {
	p := &Profile{
		Settings: defaultSettings(),
		store:    store, writer: newWriter(store, wake), now: now,
		known: map[string]string{}, slots: map[*rules.Game]*slot{},
	}
	p.load(settingsFile, "Your settings", p.Settings.read)
	p.known[settingsFile] = p.Settings.text()
	for _, g := range rules.Games() {
		p.loadSlot(g)
	}
	p.loadResults()
	return p
}

// Refresh takes in what another window has saved meanwhile. open is the game
// on this window's table, if any; [Profile.Game] may give a later copy of it.
func (p *Profile) Refresh(open *rules.Game) {
	if p.writer.busy() {
		return // storage is behind this window, not ahead of it
	}
	for _, g := range rules.Games() {
		p.refreshSlot(g, g == open)
	}
	p.loadResults()
}

// load hands a file to read if it has changed, and sets it aside if that fails.
func (p *Profile) load(name, what string, read func([]byte) error) {
	data, err := p.store.Read(name)
	old, seen := p.known[name]
	if errors.Is(err, fs.ErrNotExist) || err == nil && seen && old == string(data) {
		return
	}
	if err == nil {
		err = read(data)
	}
	if err != nil {
		cause, _, _ := strings.Cut(err.Error(), "\n")
		p.setAside(name, fmt.Sprintf("%s could not be opened (%s)", what, cause))
		return
	}
	p.known[name] = string(data)
}

func (p *Profile) setAside(name, why string) {
	aside := fmt.Sprintf("set-aside/%d-%s", p.now().UnixMilli(), strings.ReplaceAll(name, "/", "-"))
	delete(p.known, name)
	p.writer.add(job{
		do:     func(s Storage) error { return s.Rename(name, aside) },
		notice: why + ". The file is kept as " + aside + ".",
	})
}

func (p *Profile) write(name, text string) {
	if p.known[name] != text {
		p.known[name] = text
		p.writer.add(job{replaces: name, do: func(s Storage) error { return s.Write(name, []byte(text)) }})
	}
}

// Notices returns, once, what the player should be told.
func (p *Profile) Notices() []string { return p.writer.takeNotices() }

// Failure returns why nothing is being saved, or nil while all is well.
func (p *Profile) Failure() error { return p.writer.failure() }

// Flush waits until all is written, or storage has refused.
func (p *Profile) Flush() { p.writer.flush() }
