package profile_test

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"solitaire/rules"
	"solitaire/rules/coach"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/rules/rulestest"
	"solitaire/scenes/profile"
	"solitaire/scenes/profile/profiletest"
	"solitaire/scenes/session"
)

var seeds = flag.Uint64("seeds", 100, "how many histories two programs play on one storage")

// tap is one program's way to the shared storage. It lets so many changes through:
// with none, that program's writes stay in its queue.
type tap struct {
	*profiletest.Memory
	changes int
}

const unlimited = math.MaxInt

func (t *tap) pass(change func() error) error {
	if t.changes == 0 {
		return errors.New("held up")
	}
	t.changes--
	return change()
}

func (t *tap) Write(name string, data []byte) error {
	return t.pass(func() error { return t.Memory.Write(name, data) })
}

func (t *tap) Append(name string, data []byte) error {
	return t.pass(func() error { return t.Memory.Append(name, data) })
}

func (t *tap) Remove(name string) error {
	return t.pass(func() error { return t.Memory.Remove(name) })
}

type choice struct {
	option profile.Option
	value  int
}

type program struct {
	session.Lobby
	tap     *tap
	choices []choice // made, and not yet known to be written
	played  []sketch // likewise
}

// sketch is a copy of a game, in terms that owe nothing to the profile.
type sketch struct {
	game      string // the same in all copies of an attempt
	deal      rules.Deal
	moves     string // undone ones too
	hole      int
	earlier   string // the strokes of earlier holes
	scorecard string // and of this one
}

func sketchOf(s record.Saved) sketch {
	k := sketch{game: fmt.Sprint("link to ", s.Deal()), deal: s.Deal(), hole: s.Round.Hole()}
	if !s.Dealt.IsZero() {
		k.game = fmt.Sprint("dealt at ", s.Dealt.UnixMilli())
	}
	for _, m := range s.History() {
		k.moves += m.String() + " "
	}
	for _, strokes := range cmp.Or(s.Round, &play.Round{}).Scorecard {
		k.earlier += fmt.Sprint(strokes, " ")
	}
	k.scorecard = fmt.Sprint(k.earlier, s.Strokes(), " ")
	return k
}

// has reports whether nothing that was played in other is missing from k.
func (k sketch) has(other sketch) bool {
	sameHole := k.deal == other.deal && k.earlier == other.earlier && strings.HasPrefix(k.moves, other.moves)
	laterHole := other.hole > 0 && strings.HasPrefix(k.earlier, other.scorecard)
	return k.game == other.game && (sameHole || laterHole)
}

// model is two programs on one storage, and what their player has a right to expect.
type model struct {
	t        *testing.T
	random   *rand.Rand
	clock    time.Time
	golf     *rules.Game
	win      []rules.Move // of winnableDeal
	storage  *profiletest.Memory
	programs [2]*program
	story    []string

	read     map[string]record.Saved // every text that the library has had
	written  []sketch                // moves that were, or should have been
	replaced []sketch                // by the player, who saw them and then played otherwise
	latest   map[string]sketch       // each game after its last new move
	copies   map[string]int          // how many files each game may have
	won      map[int64]bool          // by when they were dealt
	settings map[profile.Option]int
}

const winnableDeal = 2

func TestTwoProgramsOnOneStorageLoseNothing(t *testing.T) {
	win := rulestest.Line(t, rulestest.Deal("golf", winnableDeal))
	for seed := range *seeds {
		m := &model{
			t: t, random: rand.New(rand.NewPCG(seed, 0)), clock: time.Unix(1_800_000_000, 0), golf: rulestest.Game(t, "golf"), win: win,
			storage: &profiletest.Memory{Files: map[string]string{"settings.txt": "deals: Any\n"}}, // so that the coach rests
			story:   []string{fmt.Sprint("seed ", seed)}, read: map[string]record.Saved{}, latest: map[string]sketch{},
			copies: map[string]int{}, won: map[int64]bool{}, settings: map[profile.Option]int{},
		}
		m.storage.Watch = m.noteWrites
		m.programs = [2]*program{m.start(), m.start()}
		for range 80 {
			m.step()
		}
		for _, p := range m.programs {
			m.close(p)
		}
		m.check(m.start())
	}
}

func (m *model) fail(format string, args ...any) {
	m.t.Fatalf("%s\n%s\n%q", fmt.Sprintf(format, args...), strings.Join(m.story, ", "), m.storage.Files)
}

func (m *model) now() time.Time {
	m.clock = m.clock.Add(time.Second)
	return m.clock
}

func (m *model) noteWrites(files map[string]string) {
	for name, text := range files {
		if strings.HasPrefix(name, "library/") && m.read[text].Game == nil {
			m.read[text] = rulestest.Must(record.Restore(text))
			m.written = append(m.written, sketchOf(m.read[text]))
		}
	}
}

func (m *model) start() *program {
	p := &program{tap: &tap{m.storage, unlimited}}
	p.Lobby = session.Lobby{
		Profile: profile.Open(p.tap, m.now, func() {}), Now: m.now,
		Coach: coach.New(rand.New(rand.NewPCG(m.random.Uint64(), 0)), func() {}, func() {}),
	}
	if p.Profile.InProgress(m.golf) != nil {
		p.Resume(p.Profile.InProgress(m.golf))
	}
	p.Profile.Flush()
	return p
}

func (m *model) step() {
	i := m.random.IntN(len(m.programs))
	p := m.programs[i]
	actions := strings.Fields(`move move move move move move undo undo redo win hole hole
		deal number link round back menu choose choose blur focus focus stall go-on go-on close kill`)
	action := actions[m.random.IntN(len(actions))]
	m.story = append(m.story, fmt.Sprint(i, ":", action))
	switch action {
	case "deal", "number", "link", "round", "back":
		m.bring(p, action)
	case "menu":
		p.Leave()
	case "choose":
		o := profile.Option(m.random.IntN(3)) + profile.FourColour
		c := choice{o, m.random.IntN(o.Choices())}
		p.Profile.Choose(c.option, c.value)
		p.choices = append(p.choices, c)
	case "blur":
		m.saveClock(p)
	case "focus":
		p.Profile.Refresh()
		if m.settle(p) {
			m.check(p)
		}
	case "stall":
		p.tap.changes = 0
	case "go-on":
		p.tap.changes = unlimited
	case "close":
		m.close(p)
		m.programs[i] = m.start()
	case "kill":
		m.programs[i] = m.kill(p)
		return
	default:
		m.play(p, action)
	}
	// A program does this at its next frame, which may come after the other's move.
	if m.settle(p) && p.Profile.Behind() && m.random.IntN(2) == 0 {
		p.Profile.Refresh()
		m.settle(p)
	}
}

// settle lets a program write what it can, and reports whether that was everything.
func (m *model) settle(p *program) bool {
	p.Profile.Flush()
	if p.Profile.Failure() != nil {
		return false
	}
	for _, c := range p.choices {
		m.settings[c.option] = c.value
	}
	m.written = append(m.written, p.played...)
	p.choices, p.played = nil, nil
	return true
}

func (m *model) saveClock(p *program) {
	a := p.Profile.OnTable()
	if a != nil {
		a.Tick(time.Second)
		p.Profile.Save(a)
	}
}

func (m *model) close(p *program) {
	p.tap.changes = unlimited
	m.saveClock(p)
	if !m.settle(p) {
		m.fail("closing: %v", p.Profile.Failure())
	}
}

// kill ends a program in the middle of its writes, and starts another.
func (m *model) kill(p *program) *program {
	p.tap.changes = 0
	m.play(p, "move")
	p.Profile.Flush()
	p.tap.changes = m.random.IntN(6)
	m.settle(p)
	next := m.start()
	for _, c := range p.choices { // which may have been written, or not
		if next.Profile.Settings().Choice(c.option) == c.value {
			m.settings[c.option] = c.value
		}
	}
	m.check(next)
	return next
}

// bring puts another game on the table.
func (m *model) bring(p *program, road string) {
	known := p.Profile.Attempts(func(*profile.Attempt) bool { return true })
	var s *session.Session
	switch {
	case road == "number":
		s = p.Number(m.golf, winnableDeal)
	case road == "link":
		s = p.Open(rulestest.Must(record.ReadLink(fmt.Sprintf("golf/%d/h-f1", 1+m.random.IntN(3)))))
	case road == "round":
		s = p.Round(m.golf)
	case road == "back" && p.Profile.Previous(m.golf) != nil:
		s = p.Resume(p.Profile.Previous(m.golf))
	default:
		s = p.Deal(m.golf)
	}
	if !slices.Contains(known, s.Attempt()) {
		k := sketchOf(s.Attempt().Saved)
		m.copies[k.game]++
		m.latest[k.game] = k
	}
}

func (m *model) play(p *program, action string) {
	a := p.Profile.OnTable()
	if a == nil {
		return
	}
	before, legal := sketchOf(a.Saved), a.State().Legal(nil)
	switch {
	case action == "undo":
		a.Undo()
	case action == "redo":
		a.Redo()
	case action == "win" && a.Deal() == winnableDeal:
		a.Restart()
		for _, move := range m.win {
			a.PlayLine([]rules.Move{move})
		}
	case action == "hole" && a.HasNextHole():
		p.NextHole(a)
		for a.Round.Hole() < play.Holes && m.random.IntN(4) > 0 {
			p.NextHole(a)
		}
	case action == "hole" && a.Round.Hole() == play.Holes:
		for !a.Over() {
			a.PlayLine(a.State().Legal(nil)[:1])
		}
	case len(legal) > 0:
		a.PlayLine([]rules.Move{legal[m.random.IntN(len(legal))]})
	}
	p.Profile.Save(a)
	if a.Won() {
		m.won[a.Dealt.UnixMilli()] = true
	}
	after := sketchOf(a.Saved)
	if before.has(after) && after.has(before) {
		return
	}
	if !before.has(m.latest[before.game]) || !m.latest[before.game].has(before) {
		m.copies[before.game]++ // it went on from a copy that was out of date
	}
	if after.hole > before.hole || !after.has(before) {
		m.replaced = append(m.replaced, before)
	}
	m.latest[before.game], p.played = after, append(p.played, after)
}

// check compares storage, and a program that has just read it, with the model.
func (m *model) check(p *program) {
	var library []sketch
	copies := map[string]int{}
	for name, text := range m.storage.Files {
		if strings.HasPrefix(name, "library/") {
			k := sketchOf(m.read[text])
			library = append(library, k)
			copies[k.game]++
		}
	}
	for game, n := range copies {
		if n > m.copies[game] {
			m.fail("there are %d copies of the game %s", n, game)
		}
	}
	kept := slices.Concat(library, m.replaced)
	for _, k := range m.written {
		started := k.moves != "" || k.hole > 1
		if started && !slices.ContainsFunc(kept, func(later sketch) bool { return later.has(k) }) {
			m.fail("%+v is lost", k)
		}
	}
	for option, want := range m.settings {
		if p.Profile.Settings().Choice(option) != want {
			m.fail("option %d is no longer %d", option, want)
		}
	}
	if len(p.Profile.Notices()) > 0 {
		m.fail("%s", p.Profile.Notices()[0].Message())
	}
	m.checkResults(p)
}

func (m *model) checkResults(p *program) {
	outcomes := map[string]byte{} // by when the game was dealt
	for line := range strings.Lines(strings.TrimSpace(m.storage.Files["results.txt"])) {
		words := strings.Fields(line)
		if outcomes[words[2]] != 'w' {
			outcomes[words[2]] = words[len(words)-1][0]
		}
	}
	letters := string(slices.Collect(maps.Values(outcomes)))
	won, lost, rounds := strings.Count(letters, "w"), strings.Count(letters, "l"), strings.Count(letters, "r")
	s := p.Profile.Stats(m.golf)
	if s.Won != won || s.Played != won+lost || s.Rounds != rounds {
		m.fail("the log has %d wins, %d losses and %d rounds, but the statistics are %+v", won, lost, rounds, s)
	}
	for _, a := range p.Profile.Attempts(func(a *profile.Attempt) bool { return !a.Dealt.IsZero() }) {
		r, logged := p.Profile.ResultOf(a)
		switch {
		case a.Round.Hole() == 0 && a.Won() && r.Outcome != profile.Won, a.Round.Hole() > 0 && a.Over() && !logged:
			m.fail("the end of %+v is not in the log", sketchOf(a.Saved))
		case r.Outcome == profile.Won && !m.won[a.Dealt.UnixMilli()]:
			m.fail("%+v was never won", sketchOf(a.Saved))
		}
	}
}
