package table

import (
	"slices"
	"testing"
	"time"

	"solitaire/rules"
	"solitaire/rules/rulestest"
)

func TestMakingRoomForABannerKeepsTheFace(t *testing.T) {
	for _, g := range rules.Games() {
		for _, screen := range screens {
			regions := Divide(screen, 2, false)
			large := NewLayout(g, regions.View).LargeIndex
			for _, height := range []float64{52, 90, 160} {
				if regions.Lend(regions.Strip(height)); NewLayout(g, regions.View).LargeIndex != large {
					t.Errorf("%s at %v: a dock of %v changes the face", g.ID(), screen, height)
				}
			}
		}
	}
}

func TestTriPeaksLeavesRoomForABannerSidewaysAndHasItsHandLowUpright(t *testing.T) {
	s := rulestest.Deal("tripeaks", 1)
	regions := Divide(Rect{W: 844, H: 390}, 2, false)
	if room := NewLayout(s.Game(), regions.View).Room(&s, Marks{Run: 2}); !room.Clear(regions.Strip(70)) {
		t.Error("a banner of three lines would move the table")
	}
	for _, screen := range []Rect{{W: 360, H: 640}, {W: 390, H: 844}} {
		if at := NewLayout(s.Game(), Divide(screen, 2, false).View).Slot(Spot{Pile: hand}); at.Y < 0.66*screen.H {
			t.Errorf("at %v the hand is at %v", screen, at.Rect)
		}
	}
}

func TestAnArrowHidesNoIndex(t *testing.T) {
	eachTable(t, func(g *rules.Game) bool { return g.Traits().Groups || hasPlaces(g) }, func(name string, l *Layout, s *rules.State) {
		table := New(s, l.View, 0)
		for _, m := range s.Legal(nil) {
			table.Marks = Marks{Move: m, MoveAs: Hinted}
			from, to, _ := table.Arrow()
			shaft := table.Shaft(from, to)
			if len(shaft) == 0 || shaft[len(shaft)-1][1].Dist(to) > 0.01 {
				t.Fatalf("%s: the line of %v does not reach its head", name, m)
			}
			for _, part := range shaft {
				for share := 0.0; share <= 1; share += 0.125 {
					at := part[0].Towards(part[1], share)
					if slices.ContainsFunc(table.placements, func(p Placement) bool { return p.Card.FaceUp() && l.index(p.Rect).Has(at) }) {
						t.Errorf("%s: the arrow of %v is on an index at %v", name, m, at)
					}
				}
			}
		}
	})
}

func TestAThinStripForgivesANearMissAndSpreadsWhenHeld(t *testing.T) {
	g, _ := rules.Find("yukon")
	s, forgiven := rulestest.Deal(g.ID(), 1), 0
	for range 40 { // Each move makes the longest column that it can.
		length := func(m rules.Move) int { return len(s.Cards(m.To)) + int(m.Count) }
		legal := s.Legal(nil)
		if len(legal) == 0 {
			break
		}
		s.Apply(slices.MaxFunc(legal, func(a, b rules.Move) int { return length(a) - length(b) }))
		for _, m := range s.Legal(nil) {
			table := New(&s, Divide(Rect{W: 844, H: 390}, 2, false).View, 0)
			want := Hold{Spot{Pile: m.From}, len(s.Cards(m.From)) - int(m.Count)}
			at := table.flightAt(want.Pile, want.Depth).Rect.Corner().Add(Point{X: 20, Y: -3})
			if hit := table.under(at); !table.thin(hit) || table.hasMove(hit) {
				continue
			}
			forgiven++
			table.Pointer.Press(at, 0)
			if tap := table.Pointer.Release(0); tap.Hold != want {
				t.Errorf("a tap just above %v is on %v", want, tap.Hold)
			}
			table.Pointer.Press(at, 0)
			if table.Update(time.Second); m.Count > 1 && table.spreadOf != m.From {
				t.Errorf("a long press does not spread %v", m.From)
			}
		}
	}
	if forgiven == 0 {
		t.Error("no strip was thin")
	}
}

func TestANearMissOnAThinStripNeverTurnsUpACard(t *testing.T) {
	const long = " 8H 2S 2C 2D 2H 3S 3C 3D 3H 4S 4C 4D 4H 5S 5C 5D 5H, t2 9S, t3 * KS"
	for under, want := range map[string]int{"KD": 1, "(KD)": 2} {
		s := rulestest.Position(t, "yukon", "t1 "+under+long)
		table := New(&s, Divide(Rect{W: 844, H: 390}, 2, false).View, 0)
		table.Pointer.Press(table.flightAt(rules.Tableau.Pile(1), 2).Rect.Corner().Add(Point{X: 20, Y: 2}), 0)
		if tap := table.Pointer.Release(0); tap.Hold.Depth != want {
			t.Errorf("with the 8♥ on %s, a tap just below it is on card %d", under, tap.Hold.Depth)
		}
	}
}

func TestAFinishedSuitShowsItsKing(t *testing.T) {
	g, _ := rules.Find("spider-one")
	home, piles := rules.Foundation.Pile(1), map[rules.Pile][]rules.Card{}
	for i := range 104 {
		to := home
		if i >= int(rules.King) {
			to = rules.Tableau.Pile(1 + i%10)
		}
		piles[to] = append(piles[to], rules.NewCard(rules.King-rules.Rank(i%13), rules.Spades))
	}
	s := rulestest.Must(g.Arrange(piles, 0))
	table := New(&s, Divide(screens[0], 1, false).View, 0)
	table.Update(time.Second)
	var top Sprite
	for _, sprite := range table.Sprites() {
		if sprite.OutOfPlay {
			top = sprite
		}
	}
	if top.Card.Rank() != rules.King {
		t.Errorf("the suit shows %v", top.Card)
	}
}
