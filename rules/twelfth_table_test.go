package rules_test

import (
	"testing"
	"time"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/rulestest"
	"solitaire/scenes/table"
	"solitaire/scenes/table/tabletest"
)

// sitting joins a game to a table, as the play scene does.
type sitting struct {
	*play.Game
	table   *table.Table
	refusal string
}

func (s *sitting) Move(m rules.Move) {
	from := s.Cursor()
	s.PlayLine([]rules.Move{m})
	s.table.Follow(s.Trail(from), false)
}

func (s *sitting) Refuse(why string) { s.refusal = why }
func (*sitting) SendHome()           {}
func (*sitting) Sound(assets.Sound)  {}
func (*sitting) Say(string)          {}

func TestATwelfthGameNeedsOnlyAPlanToBePlayed(t *testing.T) {
	table.Plans["bakers-dozen"] = table.Plan{
		Wide: "t1..7 / t8..13 | f1 / f2 / f3 / f4",
		Tall: "f1..4 / t1..7 / t8..13",
		Fans: [3]int{7, 8, 7},
	}
	for _, screen := range []table.Rect{{W: 1280, H: 800}, {W: 360, H: 640}, {W: 640, H: 360}} {
		s := &sitting{Game: rulestest.Must(play.New(rules.BakersDozen, 1))}
		s.table = table.New(s.State(), table.NewFrame(screen, 1, false).View, s)
		for i, m := range rulestest.Line(t, *s.State()) {
			from, to := tabletest.Gesture(s.table.Layout(), s.State(), m)
			s.table.Update(time.Duration(i) * time.Second)
			s.table.Press(from)
			s.table.Release(to)
		}
		if !s.Won() {
			t.Errorf("at %v the game ends at move %d: %s", screen, s.Cursor(), s.refusal)
		}
	}
}
