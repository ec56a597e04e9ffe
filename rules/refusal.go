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
		if s.game.redeals == 0 {
			return "this game has no redeal"
		}
		return "there is no redeal left"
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
		return oneCard(m.To)
	case notARun:
		return "only cards that are built on one another move together"
	case partOfUnit:
		return "all the face-up cards of a column move together"
	case runTooLong:
		return s.explainLimit(m)
	default:
		cards := s.Cards(m.From)
		return s.explainMisfit(s.game.pile(m.To), cards[len(cards)-int(m.Count)])
	}
}

func oneCard(to Pile) string {
	switch to.Kind() {
	case Foundation:
		return "cards go to a foundation one at a time"
	case Cell:
		return "a free cell holds one card"
	default:
		return "only the top card of a pile can move"
	}
}

func (s *State) explainLimit(m Move) string {
	lift := s.game.pile(m.From).lift
	if lift.why != "" {
		return lift.why
	}
	if most := lift.most(s, m.To); most > 1 {
		return fmt.Sprintf("you can move %d cards at once; this run has %d", most, m.Count)
	}
	return fmt.Sprintf("you can move 1 card at once; this run has %d", m.Count)
}

func (s *State) explainMisfit(to *pile, c Card) string {
	top := s.Top(to.name)
	takes := s.takes(to, top)
	switch to.kind {
	case Tableau:
		return explainColumn(to, top, c)
	case Foundation:
		if top == 0 {
			return fmt.Sprintf("only %v can start a foundation", takes)
		}
		if takes == 0 {
			return fmt.Sprintf("nothing goes on %v", ofRank(top.Rank()))
		}
		if !to.discard && len(s.Cards(to.name)) == int(King) {
			return "this foundation is complete" // round the corner, its own first card would fit
		}
		return fmt.Sprintf("this foundation needs %v next", takes)
	case Cell:
		return oneCard(to.name)
	case Waste:
		return "only the turned card of the hand goes on a waste"
	case Hand:
		return "a card never goes back to the hand"
	case Stock:
		return "nothing is played onto the stock"
	default:
		return "the index cards are only reminders; play to the foundations below"
	}
}

func explainColumn(to *pile, top, c Card) string {
	switch bases := to.build.bases(c); {
	case top != 0 && bases != 0:
		return fmt.Sprintf("the %s needs %v", c.Name(), bases)
	case *to.build == build{}:
		return "cards go only to the foundation in this game"
	case top != 0:
		return fmt.Sprintf("%v can't go on another card", ofRank(c.Rank()))
	case to.space != 0:
		return fmt.Sprintf("only %v can start an empty column", to.space)
	case to.refills:
		return "a space refills only by itself, from the waste or the hand"
	}
	return "an empty column stays empty in this game"
}
