//go:build linux

package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"solitaire/rules"
	"solitaire/rules/record"
	"solitaire/rules/rulestest"
	"solitaire/scenes/table"
	"solitaire/scenes/table/tabletest"
)

// desk is a virtual screen and a player's folder.
type desk struct {
	tb      testing.TB
	env     []string
	home    string // the program's
	user    string // the player's own home folder
	program *exec.Cmd
	window  string
}

func newDesk(tb testing.TB) *desk {
	tb.Helper()
	rulestest.Need(tb, "xdotool")
	server := exec.Command(rulestest.Need(tb, "Xvfb"), "-displayfd", "1", "-noreset", "-screen", "0", "1400x900x24")
	display := bufio.NewReader(rulestest.Must(server.StdoutPipe()))
	if err := server.Start(); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt)
		_ = server.Wait()
	})
	d := &desk{tb: tb, home: tb.TempDir(), user: tb.TempDir()}
	d.env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(rulestest.Must(display.ReadString('\n'))), "SOLITAIRE_HOME="+d.home,
		"HOME="+d.user, "WAYLAND_DISPLAY=")
	tb.Cleanup(d.kill)
	return d
}

func built(tb testing.TB, pkg string) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "program")
	if out, err := exec.Command("go", "build", "-o", path, pkg).CombinedOutput(); err != nil {
		tb.Fatalf("%v: %s", err, out)
	}
	return path
}

// command prepares a program to run at the desk.
func (d *desk) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Env = d.env
	return command
}

func (d *desk) xdotool(format string, args ...any) string {
	out, _ := d.command("xdotool", strings.Fields(fmt.Sprintf(format, args...))...).Output() // what it should have done is awaited
	return strings.TrimSpace(string(out))
}

func (d *desk) await(what string, done func() bool) {
	d.tb.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.tb.Fatalf("still waiting for %s", what)
		}
	}
}

func (d *desk) find(title string) string { return d.xdotool("search --onlyvisible --name %s", title) }

// open starts a program, and waits for its window to have a title.
func (d *desk) open(program, title string, args ...string) {
	d.tb.Helper()
	d.program = d.command(program, args...)
	if err := d.program.Start(); err != nil {
		d.tb.Fatal(err)
	}
	d.await("the window", func() bool { d.window = d.find(title); return d.window != "" })
	d.xdotool("windowfocus --sync %s", d.window)
}

func (d *desk) kill() {
	if d.program != nil {
		_ = d.program.Process.Kill()
		_ = d.program.Wait()
		d.await("the window to go", func() bool { return d.xdotool("getwindowname %s", d.window) == "" })
		d.program = nil
	}
}

func (d *desk) stored(name string) string {
	data, _ := os.ReadFile(filepath.Join(d.home, name)) // a file that is not there yet is empty
	return string(data)
}

func (d *desk) awaitStored(name, text string) {
	d.tb.Helper()
	d.await(text+" in "+name, func() bool { return strings.Contains(d.stored(name), text) })
}

func TestAGameIsWonInARealWindowAcrossAKill(t *testing.T) {
	d, program := newDesk(t), built(t, ".")
	g := rulestest.Must(record.ReadLink("golf-wrap/1"))
	line := rulestest.Line(t, *g.State())
	layout := table.NewLayout(g.Rules(), table.Divide(table.Rect{W: 800, H: 600}, 1, false).View)
	click := func(moves []rules.Move) {
		for _, m := range moves {
			at, _ := tabletest.Gesture(layout, g.State(), m)
			d.xdotool("mousemove --window %s %.0f %.0f mousedown 1 mouseup 1", d.window, at.X, at.Y)
			g.PlayLine([]rules.Move{m})
			d.awaitStored("games/golf-wrap.txt", "moves: "+strings.Join(record.Notation(g.Line()), " ")+"\n")
		}
	}
	d.open(program, "Golf", "play", "golf-wrap", "1")
	d.xdotool("key d") // which also puts away the first-time rules
	d.awaitStored("games/golf-wrap.txt", "moves: h-f1")
	d.xdotool("key ctrl+z")
	d.awaitStored("games/golf-wrap.txt", "undone: h-f1")
	d.xdotool("windowsize --sync %s 800 600", d.window)
	d.awaitStored("settings.txt", "window: 800 600")
	click(line[:10])
	d.kill()
	d.open(program, "Golf")
	click(line[10:])
	d.awaitStored("results.txt", "golf-wrap")
}

func TestWithNoDisplayTheMessagePointsToTheBrowser(t *testing.T) {
	program := built(t, ".")
	for _, display := range []string{"", "not-a-display"} {
		for _, args := range [][]string{nil, {"play", "golf"}} {
			command, home := exec.Command(program, args...), t.TempDir()
			command.Env = []string{"DISPLAY=" + display, "SOLITAIRE_HOME=" + home}
			out, _ := command.CombinedOutput()
			if command.ProcessState.ExitCode() != badInput || !strings.Contains(string(out), "no display") || !strings.Contains(string(out), "make serve") {
				t.Errorf("DISPLAY=%s %v: %v: %s", display, args, command.ProcessState, out)
			}
			if _, err := os.Stat(filepath.Join(home, "games")); err == nil {
				t.Errorf("DISPLAY=%s %v dealt a game", display, args)
			}
		}
	}
}
