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
	"unicode/utf16"

	"github.com/adrg/xdg"
	"github.com/atotto/clipboard"
	"github.com/pkg/browser"

	"solitaire/assets"
	"solitaire/assets/msg"
	"solitaire/game"
	"solitaire/scenes"
	"solitaire/scenes/ui"
)

// exchange is the clipboard and the exported files. Either may be slow, so each
// runs in the background and posts its result as an event.
func exchange(post func(ui.Event)) scenes.Exchange {
	if runtime.GOOS == "darwin" {
		// pbcopy and pbpaste take their encoding from the locale, and Finder sets none.
		_ = os.Setenv("LC_CTYPE", "UTF-8")
	}
	return scenes.Exchange{
		Copy: func(text string) {
			go func() { post(fromClipboard(notice(msg.Of("platform.copied")), clipboard.WriteAll(text))) }()
		},
		Paste: func() {
			go func() {
				text, err := clipboard.ReadAll()
				post(fromClipboard(pasted(text, runtime.GOOS), err))
			}()
		},
		Export: func(name, text string) { go func() { post(export(downloads(), name, text)) }() },
		Import: func() { go func() { post(latestExport(downloads())) }() },
	}
}

func notice(body msg.Message) ui.Event { return ui.Event{Kind: ui.Notice, Body: body} }

func dialog(title msg.Key, body msg.Message) ui.Event {
	return ui.Event{Kind: ui.Message, Title: msg.Of(title), Body: body}
}

// pasted refuses text that was cut short. On Windows, package clipboard stops at a limit with no error.
func pasted(text, system string) ui.Event {
	const limit = 1 << 20
	if system == "windows" && len(utf16.Encode([]rune(text))) >= limit {
		return notice(msg.Of("platform.paste-cut").Int("limit", limit))
	}
	return ui.Event{Kind: ui.Open, Text: text}
}

func fromClipboard(success ui.Event, err error) ui.Event {
	switch {
	case clipboard.Unsupported:
		return notice(msg.Of("platform.clipboard-needs-tool"))
	case err != nil:
		return notice(msg.Of("platform.clipboard-failed").With("cause", msg.OfError(err)))
	}
	return success
}

// downloads returns the folder for exports: where a browser would put one, or
// else the player's home. The engine has no dialog for choosing a file.
func downloads() string {
	if _, err := os.Stat(xdg.UserDirs.Download); errors.Is(err, fs.ErrNotExist) {
		return xdg.Home
	}
	return xdg.UserDirs.Download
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
			err = writeAndClose(file, []byte(text))
		}
		if err != nil {
			_ = os.Remove(path)
			return dialog("platform.not-exported.title", msg.Of("platform.file-not-written").With("cause", msg.OfError(err)))
		}
		return dialog("platform.exported.title", msg.Of("platform.exported").Literal("path", path))
	}
}

// latestExport reads the newest export in a folder.
func latestExport(folder string) ui.Event {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return dialog("platform.folder-not-read.title", msg.Of("platform.folder-not-read").Literal("folder", folder).With("cause", msg.OfError(err)))
	}
	latest, when := "", time.Time{}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), scenes.ExportPrefix) {
			continue
		}
		if info, err := os.Stat(filepath.Join(folder, entry.Name())); err == nil && !info.IsDir() && !info.ModTime().Before(when) {
			latest, when = entry.Name(), info.ModTime()
		}
	}
	if latest == "" {
		return dialog("platform.no-export.title", msg.Of("platform.no-export").Literal("folder", folder))
	}
	e := game.ReadFile(os.DirFS(folder), latest, ui.Import)
	e.Source = filepath.Join(folder, latest)
	return e
}

// showLicences writes the licences to a file, and has the system open it. It may block until the viewer closes.
func showLicences(post func(ui.Event)) {
	const name, title = "licences.txt", "platform.licences.title"
	cache := folder{home: filepath.Join(xdg.CacheHome, "solitaire")}
	if err := cache.Write(name, assets.Licences); err != nil {
		post(dialog(title, msg.Of("platform.file-not-written").With("cause", msg.OfError(err))))
	} else if err := browser.OpenFile(cache.path(name)); err != nil {
		post(dialog(title, msg.Of("platform.licences-not-shown").Literal("path", cache.path(name)).With("cause", msg.OfError(err))))
	}
}
