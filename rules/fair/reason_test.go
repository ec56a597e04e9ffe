package fair

import (
	"strings"
	"testing"

	"solitaire/rules"
	"solitaire/rules/fair/internal/reason"
	"solitaire/rules/play"
	"solitaire/rules/rulestest"
	"solitaire/rules/solver"
)

// arranged returns a position, and the view of it in which the cards in brackets are unseen.
func arranged(t *testing.T, game, layout string) (rules.State, View) {
	t.Helper()
	s := rulestest.Position(t, game, layout)
	seen := play.Known(s)
	for _, cards := range seen.Piles {
		for i, c := range cards {
			if !c.FaceUp() && strings.Contains(layout, c.String()) {
				cards[i] = play.Unseen
			}
		}
	}
	return s, ViewOf(seen)
}

func TestAReasonIsTheMainPointOfItsLine(t *testing.T) {
	const home = "f1 *, "
	for _, c := range []struct{ game, layout, line, want string }{
		{"spider-two", "t1 JH 2S AS, t2 KS QS JS TS 9S 8S 7S 6S 5S 4S 3S, t3 QH, t4 *", "t1-t2x2 t2-f1x13 t1-t3", "This completes a suit, from the king to the ace."},
		{"spider-two", "t1 2S AS 9H, t2 KS QS JS TS 9S 8S 7S 6S 5S 4S 3S, t3 TS, t4 *", "t1-t3 t1-t2x2", "This frees the 2♠ to go on the 3♠. The aim is to complete a suit."},
		{"spider-one", "t1 KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS, h *", "t1-f1x13", "This sends a whole suit home."},
		{"spider", "t1 4H JC, t2 QD, t3 (2C) TC, t4 * KD", "t1-t2 t3-t2", "This puts the J♣ in sequence, and uncovers the 4♥. The 10♣ could turn up a card now, but that will keep until the end of the line."},
		{"spider", "t1 (2C) 9H 8S 7S, t2 9D, t3 TS, t4 * KD", "t1-t2x2 t1-t3", "The aim is to turn up the card under the 9♥. The 9♦ could go on the 10♠ instead. The hint needs the place on the 10♠ for the 9♥."},
		{"klondike", "t1 (2C) 9H, t2 TS, t3 TC 4D, t4 5S, t5 * 3D", "t3-t4 t1-t3", "This uncovers the 10♣, so that the 9♥ can go there and not use up its other place. Putting the 9♥ on the 10♠ would also turn up a card. The coach rates the hint higher, but no single fact decides it."},
		{"harp", "t1 6D 9S, t2 7C, t3 (2C) 6D, t4 TH, t5 * KD", "t1-t4 t1-t2", "The aim is to empty the column of the 6♦. Playing the 6♦ instead would turn up a card. The coach rates the hint higher, but no single fact decides it."},
		{"four-seasons", "f1 5C, t1 5H, h *", "t1-f2", "The 5♥ starts a foundation."},
		{"freecell", "t1 AC 5D 9H, t2 *", "t1-c1 t1-c2 t1-f1", "This digs towards the A♣, which can go home: one more card lies on it."},
		{"freecell", "c1 9H, t1 TS, t2 *", "c1-t1", "This gets the 9♥ out of its free cell, which leaves more room to move."},
		{"good-measure", "t1 7H AS, t2 7D, t3 4C 6S, t4 *", "t1-f1", "The A♠ can go home: keeping it down could not help."},
		{"harp", "h * AC 5D 9H", "h-w h-w h-f1", "Drawing on brings up the A♣, which can go home."},
		{"klondike", "t1 9H, t2 TS, t3 (2C) KD, t4 * 3D, t5 KS, t6 KC, t7 KH", "t1-t2 t3-t1", "This empties a column for the K♦. That will turn up a face-down card."},
		{"klondike", "t1 (2C) (3C) 9H, t2 TS, t3 (4C) 9D, t4 * 3D", "t1-t2", "Putting the 9♦ on the 10♠ would also turn up a card. The hint digs where more cards lie face down: 2 against 1."},
		{"klondike-three", "t1 TS, t2 * KD, w 3C 9H, h 7C 5C AD 6C", "w-t1 h-w h-w w-h h-w w-f1", "Taking out the 9♥ changes which cards come up in the next pass, and brings up the A♦."},
		{"klondike-vegas", "f1 A-5H, t1 9C 6H, t2 * QC", "t1-f1", "The 6♥ goes home, and every card at home pays."},
		{"yukon", "t1 9H 5S KD, t2 6H, t3 (2C) 8C 3D, t4 * QC", "t1-t2x2 t3-t1x2", "This uncovers the 9♥, so that the 8♣ can go on it. That will turn up a face-down card."},
		{"calculation", "f1 AC, f2 2C, f3 3C, f4 4C, w1 KD, w2 9D, h * 7S", "h-w2", "The 9♦ can follow the 7♠ straight onto a foundation."},
		{"pyramid", home + "p1 9C, p2 2H, p3 3H, h 5D 4S, w JD TD 9D", "h-w", "The 4♠ could pair with the 9♦ instead. That move loses: it leaves too few partners for the 9♣."},
		{"pyramid", home + "p1 9C, p2 9H, p3 KH, h 4D 4S", "h-w p2+h p3-f1 p1+w", "Drawing on brings up the 4♦, which pairs with the 9♥. The 9♥ could pair with the 4♠ instead. The hint keeps the 4♠ to pair with the 9♣."},
		{"pyramid", home + "p1 9C, p2 2H, p3 JH, h 4S", "p2+p3 p1+h", "This frees the 9♣, which then pairs with the 4♠."},
		{"pyramid", home + "p1 9C, p2 2H, p3 3H, p5 6S, h 7S", "p5+h", "This frees two cards: the 2♥ and the 3♥."},
		{"pyramid", home + "p1 9C, h 4S 5D", "h-w p1+h", "Drawing on brings up the 4♠, which pairs with the 9♣."},
		{"tripeaks", "f1 * 5C, p1 (KC), p4 (2H), p5 (3H), p11 6S", "p11-f1", "This turns up 2 face-down cards."},
		{"tripeaks", "f1 * 5C, p1 6S, p2 7S, p3 KD", "p1-f1 p2-f1", "The 7♠ can then follow the 6♠, with no card from the hand."},
		{"tripeaks", "f1 * 5C, p1 6S, p3 KD", "p1-f1", "The 6♠ is the top of its peak, so this clears the peak."},
		{"golf", "f1 * JC, t1 KD 5S, t2 QS, h (4D) (9C)", "h-f1", "The Q♠ could be played instead. The hint leaves more cards that the K♦ can follow: 1 against 0."},
	} {
		s, view := arranged(t, c.game, c.layout)
		if got := view.Explain(lineIn(s, c.line)).Message().String(); got != c.want {
			t.Errorf("%s, %s: %s", c.layout, c.line, got)
		}
	}
}

func TestAContrastSaysWhatOneLineDoesBetter(t *testing.T) {
	for _, c := range []struct{ game, layout, better, worse, want string }{
		{"klondike", "t1 9H, t2 TS, t3 (2C) 8S, t4 (3C) 9D, t5 5C KD, t6 * 3D, t7 KS", "t1-t2 t3-t2", "t4-t2", "Both turn up a card. Only this line leaves a column empty, and the K♦ is waiting for it."},
		{"klondike", "t1 (2C) 9H, t2 TS, t3 * 3D, w 9D, h (5C)", "t1-t2", "w-t2 h-w", "This line leads to turning up a card, and the other does not."},
		{"klondike", "t1 (2C) 9H, t2 TS, t3 * 3D, h (5C)", "t1-t2", "h-w", "This line turns up a card first, so you know more before you choose."},
		{"klondike", "f1 A-5H, t1 6H, t2 5S 5C, t3 * 3D, h (9C)", "t2-t1 h-w", "t1-f1 h-w", "This line needs the place on the 6♥ for the 5♣."},
		{"klondike", "f1 A-5H, t1 9S 6H, t2 * 3D, w 5S, h (9C)", "h-w", "t1-f1 h-w", "This line keeps the 6♥ in a column, where the 5♠ may need it."},
		{"klondike-vegas", "t1 TS, t2 * 3D, w 9D, h (9C)", "w-t1 h-w", "h-w", "Only this line plays the 9♦, which is otherwise left in the waste."},
		{"klondike-vegas", "f1 A-5H, t1 * 3D, w 6H, h (9C)", "w-f1 h-w", "h-w", "Only this line plays the 6♥, which is otherwise left in the waste."},
		{"klondike-vegas", "t1 TS, t2 * 3D, t3 (2C) 5S, t4 6H, w 9D, h (9C)", "w-t1 t3-t4", "h-w", "Only this line plays the 9♦, which is otherwise left in the waste. The line goes on to turn up the card under the 5♠."},
		{"spider", "t1 (2C) 9H, t2 TS, t3 TH, t4 * KD", "t1-t3", "t1-t2", "Both turn up a card. Only this line ends with the 9♥ on the 10♥, in one suit."},
		{"spider", "t1 9H, t2 TS, t3 (2C) 5H, t4 6H, t5 * KD, t6 (3C) 9D, t7 KS, t8 KS, t9 KC, t10 KC", "t1-t2 t3-t4", "t6-t2", "Both turn up a card. This line ends with one more empty column."},
		{"spider", "t1 (2C) 9H 5C, t2 TS, t3 TH, t4 * KD, t5 6C, t6 6D", "t1-t5 t1-t3", "t1-t6 t1-t2", "This line joins 2 more cards to their own suit."},
		{"spider-one", "t1 KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S, t2 AS, t3 (5S) 2S, t4 *", "t2-t1 t1-f1x13", "t2-t3 t3-t2x2", "Only this line completes a suit before the next new card."},
		{"golf", "f1 * 5C, t1 8S 7S 6S, t2 4D, h (9C) (5D) (7D)", "t1-f1 t1-f1 t1-f1 h-f1", "t2-f1 h-f1", "This line clears 3 cards before the next draw, against 1."},
		{"tripeaks", "f1 * 5C, p1 (KC), p4 (2H), p5 (3H), p11 6S, p2 (5D), p6 4D, h (7D) (4C) (3C) (QC) (5H)", "p11-f1", "p6-f1", "This line turns up more cards: 2 against 1."},
		{"pyramid", "f1 *, p1 9C, p2 2H, p3 3H, h (TD) (JD) 4S, w 9D", "h-w", "h+w", "The other line loses: it leaves too few partners for the 9♣."},
		{"calculation", "f1 AC, f2 2C, f3 3C, f4 4C, w1 KD, w2 2D, h * (9D) 7S", "h-w1", "h-w2", "This line blocks fewer cards that are needed sooner: 0 against 1."},
		{"klondike", "t1 (2C) (3C) QH JC, t2 (4C) QD, t3 KC, t4 * 3D, t5 (5C) 4S, t6 5H", "t5-t6", "t2-t3", "Both turn up a card. This line keeps the K♣ open for the Q♥, which lies on more face-down cards: 2 against 1."},
		{"freecell", "c1 KS, c2 KH, c3 KD, t1 AC 5D, t2 9H, t3 *", "t1-c4 t1-f1", "t2-c4", "This line needs every free cell, and the last one for the 5♦."},
		{"calculation", "f1 AC, f2 2C 4D, f3 3C, f4 4C, h * (9D) 6S, w1 KD", "h-f3", "h-f2", "The coach rates this line higher, but no single fact decides it."},
		{"forty-thieves", "t1 AC 9S, t2 5D 8S, t3 * KD, h (9D) 4H", "h-w", "t2-t1 h-w", "This line leaves fewer cards on the A♣, which can go home: 1 against 2."},
	} {
		s, view := arranged(t, c.game, c.layout)
		if got := view.Contrast(lineIn(s, c.better), lineIn(s, c.worse)).Message().String(); got != c.want {
			t.Errorf("%s, %s: %s", c.layout, c.worse, got)
		}
	}
}

func TestAMoveIsNotBlamedForACardThatALaterOneTraps(t *testing.T) {
	s, view := arranged(t, "golf", "f1 * 9C, t1 KD 5S, t2 QS, t3 JD TD, t4 8H, h (4D) (JH) (6C) (9D)")
	if got := view.Contrast(lineIn(s, "t4-f1"), lineIn(s, "t3-f1 t3-f1 t2-f1 h-f1")).Message().String(); strings.Contains(got, "loses") {
		t.Error(got)
	}
}

func TestAMoveThatIsTriedIsWeighedBesideTheHint(t *testing.T) {
	s, view := arranged(t, "klondike", "t1 (2C) (3C) 9H, t2 TS, t3 (4C) 9D, t4 8D 7S, t5 8H, f1 A-5H, t6 * 6H, w 6D")
	for _, c := range []struct {
		tried, hint string
		chance      int // of the move that is tried; the hint's is 500
		want        string
	}{
		{"t3-t2", "t1-t2", 400, "Both turn up a card. The hint digs where more cards lie face down: 2 against 1."},
		{"t3-t2", "t1-t2", 495, "Your move has about the same chance as the hint."},
		{"t1-t2", "t3-t2", 600, "Your move looks even better than the hint."},
		{"t6-f1 w-t4 t1-t2", "w-t4 t6-f1 t1-t2", 400, "Your move is just as good: it comes to the same position"},
		{"t4-t5 t5-t4 t1-t2", "t1-t2", 500, "Your move gains nothing"},
		{"t4-t5 t1-t2", "t1-t2", 400, "Your move can wait"},
		{"t3-t2", "t4-t5 t3-t2", 400, "The coach rates the hint higher, but no single fact"},
	} {
		tried := reason.Line{Moves: lineIn(s, c.tried), Verdict: solver.Unknown, Chance: c.chance}
		hint := reason.Line{Moves: lineIn(s, c.hint), Verdict: solver.Unknown, Chance: 500}
		if got := reason.Weigh(&view.position, tried, hint).Message().String(); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s beside %s: %s", c.tried, c.hint, got)
		}
	}
}

func TestWeighingAMoveThatLosesNamesTheCause(t *testing.T) {
	s, view := arranged(t, "golf", "f1 * JC, t1 KD 5S, t2 QS, t3 TD, h (4D) (JD) (6C)")
	hint := Advice{Moves: lineIn(s, "t3-f1 h-f1"), Chance: 300, Verdict: solver.Unknown}
	got := rulestest.Must(view.Weigh(lineIn(s, "t2-f1")[0], hint, always))
	if text := got.Why().String(); got.Chance > 0 || text != "That move loses: it leaves too few cards that the K♦ can follow." {
		t.Errorf("%+v: %s", got.Chance, text)
	}
}
