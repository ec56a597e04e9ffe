package rules

import "fmt"

// refusal is an illegal move and what is wrong with it. This file alone puts
// refusals into words, each a sentence that teaches a rule.
type refusal struct {
	state State
	move  Move
	fault fault
}

func (r refusal) Error() string {
	s, m := &r.state, r.move
	switch r.fault {
	case gameOver:
		return "the game is already won"
	case noSuchPile:
		if s.game.slots[m.From] != 0 {
			m.From = m.To
		}
		return fmt.Sprintf("%s has no pile %v", s.game.name, m.From)
	case handNotEmpty:
		return "the hand must be empty before a redeal"
	case noRedeal:
		if s.game.hand.redeals == 0 {
			return "this game has no redeal"
		}
		return "there is no redeal left"
	case rowOverSpace:
		return "every column needs a card before the next row is dealt"
	case fixedCard:
		if m.From.Kind() == Index {
			return "the index cards are only reminders, and stay where they are"
		}
		return "a card never leaves a foundation; undo is the way back"
	case tooFewCards:
		if n := len(s.Cards(m.From)); n > 0 {
			return fmt.Sprintf("you can't take %d cards from a pile of %d", m.Count, n)
		}
		return "that pile is empty"
	case samePile:
		return "the card is already there"
	case hiddenCard:
		return "a face-down card can't be played"
	case oneAtATime:
		return explainOneCard(m)
	case notARun:
		if s.game.pile(m.From).lift.inSuit {
			return "only cards that run down in one suit move together"
		}
		return "only cards that are built on one another move together"
	case partOfUnit:
		return "all the face-up cards of a column move together"
	case notAWholeSuit:
		return "only a whole suit, from king down to ace, goes to a foundation"
	case betweenFoundations:
		return "a card never moves from one foundation to another"
	case runOntoCard:
		return "only the top card moves, or a king's run into an empty column"
	case runTooLong:
		return s.explainLimit(m)
	case tooFewSpaces:
		return "there are too few spaces to move this run one card at a time"
	case nowhereToWait:
		return "cards move one at a time, and the rest of this run has nowhere to wait"
	default:
		cards := s.Cards(m.From)
		return s.explainMisfit(s.game.pile(m.To), cards[len(cards)-int(m.Count)])
	}
}

const cellHoldsOne = "a free cell holds one card"

func explainOneCard(m Move) string {
	switch {
	case m.To.Kind() == Foundation:
		return "cards go to a foundation one at a time"
	case m.To.Kind() == Cell:
		return cellHoldsOne
	case m.From.Kind() == Foundation:
		return "cards come down from a foundation one at a time"
	case m.From.Kind() == Waste:
		return "only the top card of the waste can be played"
	}
	return "only the top card of a pile can move"
}

func (s *State) explainLimit(m Move) string {
	if most := s.game.pile(m.From).lift.most(s, m.To); most > 1 {
		return fmt.Sprintf("you can move %d cards at once; this run has %d", most, m.Count)
	}
	return fmt.Sprintf("you can move 1 card at once; this run has %d", m.Count)
}

func (s *State) explainMisfit(to *pile, c Card) string {
	switch to.kind {
	case Tableau:
		return explainColumn(to, s.Top(to.name), c)
	case Foundation:
		return s.explainFoundation(to)
	case Cell:
		return cellHoldsOne
	case Waste:
		if s.game.hand.faceDown {
			return "only cards drawn from the hand go on the waste"
		}
		return "only the turned card of the hand goes on a waste"
	case Hand:
		if s.game.hand.redeals != 0 {
			return "cards go back to the hand only in a redeal"
		}
		return "a card never goes back to the hand"
	case Stock:
		return "nothing is played onto the reserve"
	default:
		return "the index cards are only reminders; play to the foundations below"
	}
}

func (s *State) explainFoundation(to *pile) string {
	top := s.Top(to.name)
	switch takes := s.takes(to, top); {
	case to.discard && top == 0:
		return "only a card from the hand can start this foundation"
	case to.discard && takes == 0:
		return fmt.Sprintf("only a card from the hand goes on %v", ofRank(top.Rank()))
	case top == 0 && to.step != 0:
		return fmt.Sprintf("only %v can start this foundation", takes)
	case top == 0:
		return fmt.Sprintf("only %v can start a foundation", takes)
	case takes == 0, !to.discard && len(s.Cards(to.name)) == int(King): // round the corner, its own first card would fit
		return "this foundation is complete"
	default:
		return fmt.Sprintf("this foundation needs %v next", takes)
	}
}

func explainColumn(to *pile, top, c Card) string {
	switch bases := to.build.bases(c); {
	case top != 0 && bases != 0:
		return fmt.Sprintf("the %s needs %v", c.Name(), bases)
	case *to.build == build{}:
		return "cards go only to the foundation in this game"
	case top != 0:
		return fmt.Sprintf("%v can't go on another card in a column", ofRank(c.Rank()))
	case to.space != 0:
		return fmt.Sprintf("only %v can start an empty column", to.space)
	case to.refills:
		return "a space refills only by itself, from the waste or the hand"
	}
	return "an empty column stays empty in this game"
}
