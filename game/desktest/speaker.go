//go:build linux

package desktest

import (
	"os"
	"path/filepath"
	"slices"

	"solitaire/rules/rulestest"
)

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
