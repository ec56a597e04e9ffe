package rules

import "math/bits"

// fault is why a move is illegal. Putting it into words is left until a person
// needs them.
type fault uint8

const (
	noFault fault = iota
	gameOver
	noSuchPile
	handNotEmpty
	noRedeal
	rowOverSpace
	fixedCard
	tooFewCards
	samePile
	hiddenCard
	coveredCard
	oneAtATime
	notARun
	partOfUnit
	notAWholeSuit
	betweenFoundations
	misfit
	runOntoCard
	runTooLong
	tooFewSpaces
	nowhereToWait
	noPairs
	pairOfOne
	notAPair
)

// Check returns nil if m is legal, or else a short sentence that says why not.
func (s *State) Check(m Move) error {
	if f := s.judge(m); f != noFault {
		return s.refuse(m, f)
	}
	return nil
}

func (s *State) judge(m Move) fault {
	row := m == dealRow && s.game.hand.to == everyColumn
	switch {
	case !row && (s.game.slots[m.From] == 0 || s.game.slots[m.To] == 0):
		return noSuchPile
	case s.won():
		return gameOver
	case row:
		return s.judgeRow()
	case m == redeal:
		return s.judgeRedeal()
	case m.IsPair():
		return s.judgePair(m)
	}
	from, to, cards := s.game.pile(m.From), s.game.pile(m.To), s.Cards(m.From)
	switch {
	case from.lift.never:
		return fixedCard
	case m.Count == 0 || int(m.Count) > len(cards):
		return tooFewCards
	case from == to:
		return samePile
	case s.covered(from):
		return s.judgeTop(m.From)
	}
	return s.judgeCards(from, to, cards, int(m.Count))
}

// judgeCards judges moving the last n of cards, which are those of from.
func (s *State) judgeCards(from, to *pile, cards []Card, n int) fault {
	first := len(cards) - n
	runs := from.lift.runs && (to.kind == Tableau || to.wholeSuit)
	switch {
	case from.kind == Hand && to.discard && n == 1:
		return noFault
	case !cards[first].FaceUp():
		return hiddenCard
	case from.kind == Foundation && to.kind == Foundation:
		return betweenFoundations
	case to.wholeSuit && n != int(King):
		return notAWholeSuit
	case n > 1 && to.kind != Tableau && to.kind != Foundation && to.kind != Cell:
		return misfit // it would not take one card either
	case n > 1 && !runs:
		return oneAtATime
	case n > 1 && n > from.run.length(cards):
		return notARun
	case runs && from.lift.whole && first > 0 && cards[first-1].FaceUp():
		return partOfUnit
	case !s.takes(to, s.Top(to.name)).has(cards[first]):
		return misfit
	case n > 1 && from.lift.intoSpace && s.Top(to.name) != 0:
		return runOntoCard
	case n > 1 && from.lift.most != nil && n > from.lift.most(s, to.name):
		return runTooLong
	}
	return noFault
}

// length counts the face-up cards at the top that follow one another by this rule.
func (b *build) length(cards []Card) int {
	i := len(cards) - 1
	for i > 0 && cards[i-1].FaceUp() && b[cards[i-1].Face()].has(cards[i]) {
		i--
	}
	return len(cards) - i
}

// Liftable returns the most cards that could leave the top of p in one move, if
// there were a pile for them to go on. A face-down or covered card never lifts.
func (s *State) Liftable(p Pile) int {
	cards := s.Cards(p)
	if len(cards) == 0 || s.judgeTop(p) != noFault {
		return 0
	}
	from := s.game.pile(p)
	n := from.run.length(cards)
	switch {
	case !from.lift.runs, from.lift.intoSpace && !from.space.has(cards[len(cards)-n]):
		return 1
	case from.lift.most != nil:
		return min(n, from.lift.most(s, p))
	}
	return n
}

// takes returns the cards that fit a pile with this top card.
func (s *State) takes(p *pile, top Card) cardSet {
	switch {
	case top != 0:
		return p.build[top.Face()]
	case p.kind == Foundation && s.game.dealtBase:
		return ofRank(s.base)
	}
	return p.space
}

// Legal appends to moves every move that [State.Check] accepts. Each empty
// foundation, cell or space is a move of its own.
func (s *State) Legal(moves []Move) []Move {
	if s.won() {
		return moves
	}
	// A solver spends its time here, so only the moves whose cards fit are judged in full.
	piles := s.game.piles
	var takers [faceBits + 1]pileSet // for each face, the piles that it fits
	var spaces, discards pileSet     // piles that any card fits; any card of the hand
	var filled, free pileSet         // piles that have a card; one that may leave
	for i := range piles {
		top := Card(0)
		if s.ends[i] != s.ends[i+1] {
			top, filled = s.cards[s.ends[i+1]-1], filled|1<<i
		}
		if piles[i].discard {
			discards |= 1 << i
		}
		set := s.takes(&piles[i], top)
		if set == everyCard {
			spaces |= 1 << i
			continue
		}
		for c := range set.all {
			takers[c] |= 1 << i
		}
	}
	for i := range piles {
		from, cards := &piles[i], s.cards[s.ends[i]:s.ends[i+1]]
		if len(cards) == 0 || from.lift.never || from.coveredBy&filled != 0 {
			continue
		}
		free |= 1 << i
		longest, always := 1, spaces
		if from.lift.runs {
			longest = from.run.length(cards)
		}
		if from.kind == Hand {
			always |= discards
		}
		for n := 1; n <= longest; n++ {
			for set := (takers[cards[len(cards)-n].Face()] | always) &^ (1 << i); set != 0; set &= set - 1 {
				if to := &piles[bits.TrailingZeros32(uint32(set))]; s.judgeCards(from, to, cards, n) == noFault {
					moves = append(moves, Move{from.name, to.name, uint8(n)})
				}
			}
		}
	}
	if s.game.pairs != nil {
		moves = s.legalPairs(free, moves)
	}
	if s.judgeRedeal() == noFault {
		moves = append(moves, redeal)
	}
	if s.game.hand.to == everyColumn && s.judgeRow() == noFault {
		moves = append(moves, dealRow)
	}
	return moves
}

// Fits reports whether c could start or be built on p as it lies, wherever c is.
// A king fits an empty foundation that takes a whole suit, as the first of its run.
func (s *State) Fits(p Pile, c Card) bool {
	return s.game.slots[p] != 0 && s.takes(s.game.pile(p), s.Top(p)).has(c)
}
