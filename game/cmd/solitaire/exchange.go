package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/atotto/clipboard"

	"solitaire/game"
	"solitaire/scenes"
	"solitaire/scenes/ui"
)

// exchange is the clipboard and the exported files. Either may be slow, so neither
// is waited for: each answers with an event.
func exchange(post func(ui.Event)) scenes.Exchange {
	if runtime.GOOS == "darwin" {
		// pbcopy and pbpaste take their encoding from the locale, and Finder sets none.
		_ = os.Setenv("LC_CTYPE", "UTF-8")
	}
	return scenes.Exchange{
		Copy: func(text string) {
			go func() { post(fromClipboard(notice("Copied"), clipboard.WriteAll(text))) }()
		},
		Paste: func() {
			go func() {
				text, err := clipboard.ReadAll()
				post(fromClipboard(ui.Event{Kind: ui.Open, Text: text}, err))
			}()
		},
		Export: func(name, text string) { go func() { post(export(downloads(), name, text)) }() },
		Import: func() { go func() { post(latestExport(downloads())) }() },
	}
}

func notice(text string) ui.Event { return ui.Event{Kind: ui.Notice, Text: text} }

func fromClipboard(success ui.Event, err error) ui.Event {
	switch {
	case clipboard.Unsupported:
		return notice("The clipboard needs xclip, xsel or wl-clipboard to be installed")
	case err != nil:
		return notice(fmt.Sprintf("The clipboard is empty or out of reach (%v)", err))
	}
	return success
}

// downloads returns the folder for exports: where a browser would put one, or
// else the player's home. The engine has no dialog for choosing a file.
func downloads() string {
	home, err := os.UserHomeDir()
	if err != nil {
		return "."
	}
	if info, err := os.Stat(filepath.Join(home, "Downloads")); err == nil && info.IsDir() {
		return filepath.Join(home, "Downloads")
	}
	return home
}

// export writes a new file, and never over another.
func export(folder, name, text string) ui.Event {
	for n := 1; ; n++ {
		path := filepath.Join(folder, name)
		if n > 1 {
			path = fmt.Sprintf("%s (%d).txt", strings.TrimSuffix(path, ".txt"), n)
		}
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err == nil {
			err = fill(file, []byte(text))
		}
		if err != nil {
			_ = os.Remove(path)
			return ui.Event{Kind: ui.Message, Text: fmt.Sprintf("Nothing was exported\nThe file could not be written (%v).", err)}
		}
		return ui.Event{Kind: ui.Message, Text: fmt.Sprintf("Exported\nYour games, results and settings are in %s.", path)}
	}
}

// latestExport reads the newest export in a folder.
func latestExport(folder string) ui.Event {
	files := os.DirFS(folder)
	names, _ := fs.Glob(files, scenes.ExportPrefix+"*") // only a bad pattern fails
	latest, when := "", time.Time{}
	for _, name := range names {
		if info, err := fs.Stat(files, name); err == nil && !info.IsDir() && !info.ModTime().Before(when) {
			latest, when = name, info.ModTime()
		}
	}
	if latest == "" {
		return ui.Event{Kind: ui.Message, Text: fmt.Sprintf(
			"Nothing to import\nDrop an exported file on this window, or put it in %s and press Import again.", folder)}
	}
	e := game.ReadFile(files, latest, ui.Import)
	e.Source = filepath.Join(folder, latest)
	return e
}
