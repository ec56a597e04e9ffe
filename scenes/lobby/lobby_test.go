package lobby_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"solitaire/rules"
	"solitaire/rules/coach"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/rules/rulestest"
	"solitaire/scenes/lobby"
	"solitaire/scenes/profile"
	"solitaire/scenes/profile/profiletest"
)

// tab is one program on a storage that others may share.
type tab struct {
	*lobby.Lobby
	t       *testing.T
	profile *profile.Profile
	storage *profiletest.Memory
	clock   *time.Time
}

func newTab(t *testing.T) *tab {
	t.Helper()
	storage := &profiletest.Memory{Files: map[string]string{"settings.txt": "deals: Any\nauto-play: Off\n"}}
	return (&tab{t: t, storage: storage, clock: new(time.Date(2026, time.March, 10, 12, 0, 0, 0, time.UTC))}).another()
}

func (b *tab) another() *tab {
	if b.profile != nil {
		b.profile.Flush()
	}
	now := func() time.Time { *b.clock = b.clock.Add(time.Second); return *b.clock }
	p := profile.Open(b.storage, now, func() {})
	return &tab{lobby.New(p, coach.New(rand.New(rand.NewPCG(1, 2)), func() {}, func() {}), now), b.t, p, b.storage, b.clock}
}

// move makes the n-th legal move in an attempt that has arrived.
func (b *tab) move(a lobby.Arrival, n int) lobby.Arrival {
	a.PlayLine(a.State().Legal(nil)[n : n+1])
	b.profile.Save(a.Attempt)
	b.profile.Flush()
	return a
}

// reload opens another tab at the attempt that this one holds.
func (b *tab) reload() lobby.Arrival {
	b.t.Helper()
	held := b.profile.OnTable()
	a, ok := b.another().Reopen(held.ID, record.Address(held.Game))
	if !ok {
		b.t.Fatalf("%s does not reopen", held.ID)
	}
	return a
}

func (b *tab) losses() int { s := b.profile.Stats(nil); return s.Played - s.Won - s.Assisted }

func solved(t *testing.T, g *rules.Game, n rules.Deal) *play.Game {
	t.Helper()
	game := rulestest.Must(play.New(g, n))
	for _, m := range rulestest.Line(t, *game.State()) {
		game.PlayLine([]rules.Move{m})
	}
	return game
}

// uncounted has a way to bring each kind of attempt that does not count.
func uncounted(t *testing.T, golf *rules.Game) map[record.Kind]func(*tab) lobby.Arrival {
	t.Helper()
	link := func() *play.Game { return rulestest.Must(record.ReadLink("golf/2/h-f1,h-f1")) }
	return map[record.Kind]func(*tab) lobby.Arrival{
		record.Lesson:   func(b *tab) lobby.Arrival { return b.Lesson(golf) },
		record.Shared:   func(b *tab) lobby.Arrival { return b.Open(link()) },
		record.Practice: func(b *tab) lobby.Arrival { return b.Practice(link()) },
		record.Watched:  func(b *tab) lobby.Arrival { return b.Watch(solved(t, golf, 2)) },
	}
}

func TestAnAttemptThatDoesNotCountLeavesThePlayersGameWaiting(t *testing.T) {
	golf := rulestest.Game(t, "golf")
	for kind, bring := range uncounted(t, golf) {
		b := newTab(t)
		own := b.move(b.Number(golf, 2), 0)
		other := bring(b)
		if other.Kind != kind || other.Counts() || other.Waiting != own.Attempt || b.OwnGame(other.Attempt) != own.Attempt {
			t.Errorf("%s arrives as %s, with %v waiting", kind, other.Kind, other.Waiting != nil)
		}
		if again := b.reload(); again.ID != other.ID || again.Kind != kind || again.LessonStep != other.LessonStep {
			t.Errorf("%s reloads as\n%s", kind, again.Text())
		}
		if b.another().Continue(golf).ID != own.ID || b.another().Number(golf, 2).ID != own.ID {
			t.Errorf("after %s, the player's own game does not open", kind)
		}
		if next := b.Deal(golf); next.Waiting != own.Attempt || b.losses() != 0 {
			t.Errorf("a new deal after %s: %d losses, and the way back is offered: %v", kind, b.losses(), next.Waiting != nil)
		}
	}
}

func TestOnlyTheGameThatWasLastOnTheTableIsLost(t *testing.T) {
	golf, harp := rulestest.Game(t, "golf"), rulestest.Game(t, "harp")
	for name, c := range map[string]struct {
		between func(*tab) *tab
		losses  int
	}{
		"nothing":             {func(b *tab) *tab { return b }, 1},
		"the menu":            {func(b *tab) *tab { b.Leave(); return b }, 1},
		"another game":        {func(b *tab) *tab { b.move(b.Deal(harp), 0); return b }, 0},
		"a start at the menu": {(*tab).another, 0},
	} {
		b := newTab(t)
		b.move(b.Number(golf, 2), 0)
		b = c.between(b)
		if next := b.Deal(golf); b.losses() != c.losses || (next.Waiting != nil) != (c.losses == 0) {
			t.Errorf("with %s between: %d losses, and the way back is offered: %v", name, b.losses(), next.Waiting != nil)
		}
	}
}

func TestAReloadOpensTheLaterAttemptAtADeal(t *testing.T) {
	golf, b := rulestest.Game(t, "golf"), newTab(t)
	replay := b.Replay(b.move(b.Number(golf, 2), 0).Attempt)
	if a := b.reload(); a.ID != replay.ID || a.Started() {
		t.Errorf("a replay reloads as\n%s", a.Text())
	}
	first := b.Lesson(golf)
	first.LessonStep = 0
	b.move(first, 0)
	second := b.Lesson(golf)
	second.LessonStep = 3
	b.profile.Save(second.Attempt)
	if a := b.reload(); a.ID != second.ID || a.LessonStep != 3 {
		t.Errorf("a second lesson reloads as\n%s", a.Text())
	}
	for id, address := range map[string]string{replay.ID: "golf/3", "golf-gone": "golf/2"} {
		if _, ok := b.Reopen(id, address); ok {
			t.Errorf("%s reopens at %s", id, address)
		}
	}
}

func TestTwoTabsThatPlayOneGameDifferentlyAreToldOnceAndKeepTheirOwnMoves(t *testing.T) {
	golf, first := rulestest.Game(t, "golf"), newTab(t)
	one := first.Number(golf, 2)
	second := first.another()
	other := second.Continue(golf)
	first.move(one, 0)
	second.move(other, 1)
	for _, b := range []*tab{second, first} {
		b.profile.Refresh()
		if !b.profile.TakeSplit() || b.profile.TakeSplit() {
			t.Error("a tab is not told of the split exactly once")
		}
		if got, want := record.Link(b.reload().Game), record.Link(b.profile.OnTable().Game); got != want {
			t.Errorf("%s reloads as %s", want, got)
		}
	}
	if one.ID == other.ID || *one.State() == *other.State() {
		t.Error("the tabs hold the same attempt")
	}
}

func TestATabThatOnlyCatchesUpIsNotToldOfASplit(t *testing.T) {
	golf, first := rulestest.Game(t, "golf"), newTab(t)
	a := first.Number(golf, 2)
	second := first.another()
	second.move(second.Continue(golf), 0)
	second.move(second.Replay(second.profile.OnTable()), 1)
	if first.profile.Refresh(); first.profile.TakeSplit() || a.Cursor() != 1 {
		t.Errorf("it is told of a split, or is at move %d", a.Cursor())
	}
}

func TestASolutionIsNeitherContinuedNorCounted(t *testing.T) {
	golf, b := rulestest.Game(t, "golf"), newTab(t)
	a := b.Watch(solved(t, golf, 2))
	for a.CanRedo() {
		a.Redo()
		b.profile.Save(a.Attempt)
	}
	if b.profile.InProgress(golf) != nil || b.another().profile.InProgress(golf) != nil || b.profile.Stats(nil).Played > 0 {
		t.Error("it is the game in progress, or has a result")
	}
	if again := b.Watch(solved(t, golf, 2)); again.Attempt != a.Attempt || again.Cursor() != 0 {
		t.Errorf("pasted again, it is %s at move %d", again.ID, again.Cursor())
	}
}
