package rules

import "slices"

// handRule declares how cards leave the hand. The zero handRule is no hand.
type handRule struct {
	faceDown bool // there is no turned card
	draw     int  // cards at a time
	to       Pile // a pile, everyColumn, or 0 if the player chooses a waste
	redeals  int  // or NoLimit
}

// turnedToWaste is a hand whose top card can be played or discarded.
func turnedToWaste(redeals int) handRule { return handRule{draw: 1, to: theWaste, redeals: redeals} }

// turnedAndPlaced is a hand whose top card must be played or put on a waste of
// the player's choice.
var turnedAndPlaced = handRule{draw: 1}

var (
	redeal  = Move{theWaste, theHand, 1}
	dealRow = Move{theHand, everyColumn, 1}
)

// HandMove returns the move that a tap on the hand makes: the draw or, once the
// hand is empty in a game with one waste, the redeal. The move may be illegal;
// [State.Check] then says why. There is none if the game has no hand, or if
// the player chooses where the turned card goes.
func (s *State) HandMove() (Move, bool) {
	switch to := s.game.hand.to; {
	case to == 0:
		return Move{}, false
	case to == theWaste && s.Top(theHand) == 0:
		return redeal, true
	default:
		return Move{theHand, to, 1}, true
	}
}

func (s *State) judgeRedeal() fault {
	switch {
	case s.redeals == 0:
		return noRedeal
	case s.Top(theHand) != 0:
		return handNotEmpty
	case s.Top(theWaste) == 0:
		return tooFewCards
	}
	return noFault
}

// judgeRow lets a row be dealt over a space only if too few cards are left to
// fill every column.
func (s *State) judgeRow() fault {
	if s.Top(theHand) == 0 {
		return tooFewCards
	}
	cards := 0
	for i := range s.game.piles {
		if s.game.piles[i].kind == Tableau {
			cards += int(s.ends[i+1] - s.ends[i])
		}
	}
	if cards >= s.game.hand.draw && s.empty(Tableau) > 0 {
		return rowOverSpace
	}
	return noFault
}

func (s *State) turnWasteOver(e *Effect) {
	if s.redeals != NoLimit {
		s.redeals--
	}
	s.carry(theWaste, theHand, uint8(len(s.Cards(theWaste))), e)
	cards := s.Cards(theHand)
	slices.Reverse(cards)
	turnDown(cards)
	s.uncover(theHand, e)
}

// draw deals from the hand one card after another, until it has given enough
// or is empty.
func (s *State) draw(e *Effect) {
	for i := range min(s.game.hand.draw, len(s.Cards(theHand))) {
		to := s.game.hand.to
		if to == everyColumn {
			to = Tableau.Pile(i + 1)
		}
		s.carry(theHand, to, 1, e)
	}
}
