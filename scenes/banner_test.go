package scenes

import (
	"slices"
	"testing"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/scenes/profile"
	"solitaire/scenes/session"
	"solitaire/scenes/table"
	"solitaire/scenes/ui"
)

var threeScreens = [][2]float64{{1280, 800}, {360, 640}, {844, 390}}

// spokenOf returns what a hint's banner is about: the cards that move, the one that
// they uncover, the place that they go to, and the hand if it is to be tapped.
func (r *rig) spokenOf(m rules.Move) (rects []ui.Rect) {
	layout, s := r.table().Layout(), r.state()
	for _, place := range layout.Places(s, nil) {
		if place.Pile == m.From && len(s.Cards(m.From))-place.Depth <= int(m.Count)+1 {
			rects = append(rects, place.Rect)
		}
	}
	if s.Cards(m.To) != nil {
		rects = append(rects, layout.Top(s, table.Spot{Pile: m.To}))
	}
	if draw, _ := s.HandMove(); m == draw {
		rects = append(rects, layout.Slot(table.Spot{Pile: theHand}).Rect)
	}
	return rects
}

func TestNoHintCoversACardThatItSpeaksOf(t *testing.T) {
	slow(t)
	for _, g := range rules.Games() {
		for _, screen := range threeScreens {
			r := newRig(t).set(profile.AutoPlay, int(play.Off)).set(profile.Speed, 0).size(screen[0], screen[1], 1)
			r.set(profile.AllSeeing, 1) // its banners are the longer, and its line is known
			line, covering := r.visitWinnable(g.ID()), 0
			r.starved = true
			for r.coach.Remember(*r.state(), line); !r.game().Won(); r.keys(ui.Enter) {
				r.ask("h")
				banner := r.scene().Banner
				if banner.Topic != session.HintGiven {
					t.Fatalf("%s: %q is no hint", r.link(), banner.Title)
				}
				if slices.ContainsFunc(r.spokenOf(r.hinted()), func(card ui.Rect) bool { return card.Overlap(banner.Rect) > 0 }) {
					covering++
				}
			}
			if covering > 0 {
				t.Errorf("%s at %v: %d of %d hints cover their cards", g.ID(), screen, covering, len(r.game().Turns()))
			}
		}
	}
}

func TestARefusalDoesNotCoverThePileThatItSpeaksOf(t *testing.T) {
	for _, screen := range threeScreens {
		r, refused := newRig(t).size(screen[0], screen[1], 1).visit("forty-thieves/4"), 0
		for _, to := range r.game().Rules().Piles(rules.Tableau)[1:] {
			m := rules.Move{From: rules.Tableau.Pile(1), To: to, Count: 1}
			if r.state().Check(m) == nil {
				continue
			}
			from, onto := r.gesture(m)
			r.hush()
			r.send(at(ui.Press, from)).send(at(ui.Move, onto)).send(at(ui.Release, onto))
			for _, card := range r.spokenOf(m) {
				refused++
				if text, rect := r.voice.Toast(); text == "" || rect.Overlap(card) > 0 {
					t.Errorf("%v: %q covers a card of %v", screen, r.toast(), m)
				}
			}
		}
		if refused == 0 {
			t.Error("no move was refused")
		}
	}
}
