//go:build linux

// Package desktest gives a test a desktop of its own to run real programs on: a
// virtual screen with a mouse, a keyboard, a clipboard and a speaker.
package desktest

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"solitaire/rules/rulestest"
)

// Desk is a virtual screen and a home folder. Both last as long as the test.
type Desk struct {
	Home string
	tb   testing.TB
	env  []string
}

// New skips the test under -short, and where Xvfb or xdotool is missing.
func New(tb testing.TB, width, height int) *Desk {
	tb.Helper()
	if testing.Short() {
		tb.Skip("it needs Xvfb")
	}
	rulestest.Need(tb, "xdotool")
	xvfb := rulestest.Need(tb, "Xvfb")
	// The folder's name is short, since sockets go in it.
	d := &Desk{tb: tb, Home: rulestest.Must(os.MkdirTemp("", "desk"))}
	server := exec.Command(xvfb, "-displayfd", "1", "-noreset", "-fbdir", d.Home, "-screen", "0", fmt.Sprintf("%dx%dx24", width, height))
	server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGINT} // should the test time out
	display := bufio.NewReader(rulestest.Must(server.StdoutPipe()))
	if err := server.Start(); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt)
		_ = server.Wait()
		_ = os.RemoveAll(d.Home)
	})
	// Nothing of the real desktop is passed on.
	d.env = []string{
		"PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8", "HOME=" + d.Home, "XDG_RUNTIME_DIR=" + d.Home, "TMPDIR=" + d.Home,
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "DISPLAY=:" + strings.TrimSpace(rulestest.Must(display.ReadString('\n'))),
	}
	return d
}

// Setenv sets a variable for the programs that follow.
func (d *Desk) Setenv(name, value string) { d.env = append(d.env, name+"="+value) }

// Command prepares a program to run at the desk, or skips the test if it is not installed.
func (d *Desk) Command(program string, args ...string) *exec.Cmd {
	command := exec.Command(rulestest.Need(d.tb, program), args...)
	command.Env = d.env
	return command
}

// Start runs a program until stop is called or the test ends. That ends its children too.
func (d *Desk) Start(command *exec.Cmd) (stop func()) {
	d.tb.Helper()
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	if err := command.Start(); err != nil {
		d.tb.Fatal(err)
	}
	stop = sync.OnceFunc(func() {
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL)
		_ = command.Wait()
	})
	d.tb.Cleanup(stop)
	return stop
}

// output ignores failure, since the test waits for the program's effect.
func (d *Desk) output(program string, args ...string) string {
	out, _ := d.Command(program, args...).Output()
	return string(out)
}

// Xdotool controls the mouse, the keyboard and the windows.
func (d *Desk) Xdotool(format string, args ...any) string {
	return strings.TrimSpace(d.output("xdotool", strings.Fields(fmt.Sprintf(format, args...))...))
}

// Pixel returns the colour of a point of the screen, which Xvfb keeps as an XWD file.
func (d *Desk) Pixel(x, y int) color.RGBA {
	screen := rulestest.Must(os.ReadFile(filepath.Join(d.Home, "Xvfb_screen0")))
	field := func(n int) int { return int(binary.BigEndian.Uint32(screen[4*n:])) }
	header, row, palette := field(0), field(12), 12*field(19)
	pixel := screen[header+palette+y*row+4*x:]
	return color.RGBA{R: pixel[2], G: pixel[1], B: pixel[0], A: 255}
}

// Await waits for as long as a very busy machine could need.
func (d *Desk) Await(what string, done func() bool) {
	d.tb.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.tb.Fatalf("still waiting for %s", what)
		}
	}
}

// Clipboard returns what another program would paste.
func (d *Desk) Clipboard() string {
	// An owner that is replaced while it is being asked never answers.
	return d.output("timeout", "5", rulestest.Need(d.tb, "xclip"), "-out", "-selection", "clipboard")
}

// Copy puts text on the clipboard, as another program would.
func (d *Desk) Copy(text string) {
	d.tb.Helper()
	owner := d.Command("xclip", "-quiet", "-selection", "clipboard")
	owner.Stdin = strings.NewReader(text)
	d.Start(owner)
	d.Await("the clipboard", func() bool { return d.Clipboard() == text })
}

// Speaker is a PulseAudio server that plays into a file.
type Speaker struct {
	Unplug func()
	desk   *Desk
	file   string
}

// PlugInSpeaker gives the desk a sound device, which it otherwise lacks.
func (d *Desk) PlugInSpeaker() *Speaker {
	d.tb.Helper()
	file := rulestest.Must(os.CreateTemp(d.Home, "file"))
	defer func() { _ = file.Close() }()
	s := &Speaker{desk: d, file: file.Name()}
	d.Setenv("PULSE_SERVER", "unix:"+filepath.Join(d.Home, "pulse", "native"))
	s.Unplug = d.Start(d.Command("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "--realtime=no", "--high-priority=no",
		"--load=module-null-sink norewinds=1", "--load=module-native-protocol-unix auth-anonymous=1"))
	d.Await("the sound server", func() bool { return d.output("pactl", "list", "short", "sinks") != "" })
	recorder := d.Command("parec", "--device=null.monitor", "--latency-msec=100")
	recorder.Stdout = file
	d.Start(recorder)
	d.Await("the recording", func() bool { return len(s.recording()) > 0 })
	return s
}

func (s *Speaker) recording() []byte { return rulestest.Must(os.ReadFile(s.file)) }

// Heard reports whether there has been anything but silence.
func (s *Speaker) Heard() bool {
	return slices.ContainsFunc(s.recording(), func(b byte) bool { return b != 0 })
}

// InUse reports whether any program has a stream open.
func (s *Speaker) InUse() bool { return s.desk.output("pactl", "list", "short", "sink-inputs") != "" }
