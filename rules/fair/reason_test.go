package fair

import (
	"slices"
	"strings"
	"testing"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/rulestest"
)

// claim is a reason, with the real game to hold it against.
type claim struct {
	Reason
	line   []rules.Move  // from its own move on
	states []rules.State // before each of those, and after the last
	unseen []rules.Card
}

func lifted(s *rules.State, m rules.Move) rules.Card {
	if m.IsPair() {
		return s.Top(m.From)
	}
	return s.Cards(m.From)[len(s.Cards(m.From))-int(m.Count)].Face()
}

// later reports whether a later move of the line plays the reason's card, and passes a test.
func (c claim) later(test func(s *rules.State, m rules.Move) bool) bool {
	for i, m := range c.line[1:] {
		if s := &c.states[i+1]; lifted(s, m) == c.Card && test(s, m) {
			return true
		}
	}
	return false
}

func count[T any](items []T, is func(T) bool) int {
	return len(slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !is(item) }))
}

func hasFaceDown(cards []rules.Card) bool { return count(cards, rules.Card.FaceUp) < len(cards) }

// faceDown counts the face-down cards of the columns and the places.
func faceDown(s *rules.State) (n int) {
	for _, p := range s.Game().Piles(rules.Tableau, rules.Place) {
		n += len(s.Cards(p)) - count(s.Cards(p), rules.Card.FaceUp)
	}
	return n
}

func turnsUp(s rules.State, m rules.Move) bool { return faceDown(play.After(s, m)) < faceDown(&s) }

// homeIn returns how many cards a foundation takes before one of this rank, by asking the rules.
func homeIn(s *rules.State, p rules.Pile, c rules.Card) int {
	top := s.Top(p)
	for n := range int(rules.King) {
		next := rules.Card(0)
		for r := rules.Ace; r <= rules.King; r++ {
			if card := rules.NewCard(r, rules.Clubs); top == 0 && s.Fits(p, card) || top != 0 && s.Game().Builds(p, top, card) {
				next = card
			}
		}
		if top = next; next == 0 {
			break
		} else if next.Rank() == c.Rank() {
			return n
		}
	}
	return never
}

const never = 99

func (c claim) holds() bool {
	m, s, after := c.line[0], &c.states[0], &c.states[1]
	g, legal := s.Game(), s.Legal(nil)
	homes, home := g.Piles(rules.Foundation), m.To.Kind() == rules.Foundation
	itsCard, onOther := lifted(s, m) == c.Card, s.Top(m.To).Face() == c.Other
	couldGo := func(on rules.Card) bool {
		return slices.ContainsFunc(legal, func(o rules.Move) bool { return o != m && o.From == m.From && s.Top(o.To).Face() == on })
	}
	soonest := func(card rules.Card) int {
		least := never
		for _, p := range homes {
			least = min(least, homeIn(s, p, card))
		}
		return least
	}
	fromSamePile := func(_ *rules.State, o rules.Move) bool { return o.From == m.From }
	beneath := func() bool {
		return slices.ContainsFunc(after.Cards(m.From), func(card rules.Card) bool { return card.Face() == c.Card })
	}
	switch c.Purpose {
	case OnlyMove:
		return len(legal) == 1
	case ReachesCard:
		return c.later(func(s *rules.State, o rules.Move) bool {
			return (o.From.Kind() == rules.Hand || o.From.Kind() == rules.Waste) && s.Fits(o.To, c.Card)
		})
	case NothingTurnsUp:
		return (m.From.Kind() == rules.Hand || m.To.Kind() == rules.Hand) && !slices.ContainsFunc(legal, func(o rules.Move) bool { return turnsUp(*s, o) })
	case HandComesRound:
		return s.Redeals() != 0
	case ColumnsCanWait:
		return count(legal, func(o rules.Move) bool { return o.From.Kind() == rules.Tableau && after.Check(o) != nil }) == 0
	case HasNoPlace:
		return itsCard && count(legal, func(o rules.Move) bool { return o.From == m.From }) == 1
	case KeepsSpace:
		return itsCard && couldGo(0)
	case KeepsUncovered:
		return itsCard && couldGo(c.Other)
	case KeepsForLater:
		return slices.ContainsFunc(legal, func(o rules.Move) bool { return o != m && after.Top(o.From).Face() == c.Card })
	case OnSameRank:
		return itsCard && onOther && c.Card.Rank() == c.Other.Rank()
	case OnFollower:
		return itsCard && onOther && slices.ContainsFunc(homes, func(p rules.Pile) bool { return homeIn(s, p, c.Other) == homeIn(s, p, c.Card)+1 })
	case OnEmptyWaste:
		return itsCard && len(after.Cards(m.To)) == 1
	case OnLaterCard:
		return itsCard && onOther && soonest(c.Card) < soonest(c.Other)
	case OnSpareCard:
		return onOther && c.Count > 0 && c.Count == count(c.unseen, func(card rules.Card) bool { return card.Rank() == c.Other.Rank() })
	case OnFewestCards:
		return itsCard && count(g.Piles(rules.Waste), func(p rules.Pile) bool { return len(s.Cards(p)) < len(s.Cards(m.To)) }) == 0
	case CompletesSuit:
		return home && m.Count == 13
	case StartsFoundation:
		return itsCard && home && len(after.Cards(m.To)) == 1
	case GoesHomeSafely:
		return itsCard && s.Safe(m)
	case TurnsUpCard:
		return turnsUp(*s, m)
	case PlaysInARow:
		return c.Count == count(c.line[:c.Count], func(o rules.Move) bool { return o.From.Kind() != rules.Hand && o.To == m.To })
	case MakesSpaceFor:
		return after.Top(m.From) == 0 && c.later(func(s *rules.State, o rules.Move) bool { return o.To == m.From && s.Top(o.To) == 0 })
	case MakesSpace:
		return m.From.Kind() == rules.Tableau && after.Top(m.From) == 0
	case FreesCard:
		return after.Top(m.From).Face() == c.Card &&
			(c.later(fromSamePile) || slices.ContainsFunc(homes, func(p rules.Pile) bool { return after.Fits(p, c.Card) }))
	case MakesPlaceFor:
		return c.later(func(s *rules.State, o rules.Move) bool {
			return (o.To == m.From || o.To == m.To) && after.Top(o.To).Face() == c.Other && s.Top(o.To).Face() == c.Other && s.Fits(o.To, c.Card)
		})
	case DigsForCard:
		return beneath() && c.later(func(s *rules.State, o rules.Move) bool {
			return fromSamePile(s, o) && !g.Traits().Groups || o.To.Kind() == rules.Foundation
		})
	case DigsForFaceDown:
		return hasFaceDown(after.Cards(m.From)) && count(c.states[len(c.line)].Cards(m.From), func(card rules.Card) bool { return !card.FaceUp() }) <
			count(after.Cards(m.From), func(card rules.Card) bool { return !card.FaceUp() })
	case JoinsSuit:
		return c.Count > int(m.Count) && c.Count == after.Liftable(m.To)
	case FillsSpace:
		draw, _ := s.HandMove()
		return s.Top(m.To) == 0 && s.Check(draw) != nil && slices.Contains(c.line, draw)
	case FreesCell:
		return m.From.Kind() == rules.Cell && m.To.Kind() != rules.Cell
	case SparesHand:
		return itsCard && home && m.From.Kind() != rules.Hand
	case GoesHome, EarnsMoney:
		return itsCard && home
	case AwaitsCards:
		on := m.To
		if g.Traits().Groups {
			on = m.From
		}
		return after.Top(on).Face() == c.Card && c.Count > 0 && c.Count == count(c.unseen, func(card rules.Card) bool { return after.Fits(on, card) })
	case StaysOutOfWaste:
		return itsCard && m.To.Kind() == rules.Tableau && (m.From.Kind() == rules.Hand || m.From.Kind() == rules.Waste)
	case BuildsRun:
		return itsCard && onOther && g.Builds(m.To, c.Other, c.Card)
	case FreesForHome:
		goesHome := func(_ *rules.State, o rules.Move) bool { return o.To.Kind() == rules.Foundation }
		return after.Top(m.From) == c.Card && (c.later(goesHome) || slices.ContainsFunc(homes, func(p rules.Pile) bool { return after.Fits(p, c.Card) }))
	case UncoversBase:
		return after.Top(m.From) == c.Other && c.later(func(s *rules.State, o rules.Move) bool { return s.Top(o.To) == c.Other })
	case OffersBase:
		return after.Top(m.From) == c.Other && after.Fits(m.From, c.Card)
	case UncoversToTurnUp:
		return after.Top(m.From) == c.Other && c.later(func(s *rules.State, o rules.Move) bool { return s.Top(o.To) == c.Other && turnsUp(*s, o) })
	case SwapsBase:
		return after.Top(m.From) == c.Card && onOther && c.Card.Rank() == c.Other.Rank()
	case TakesSpace:
		return itsCard && s.Top(m.To) == 0 && c.Card.Rank() == rules.King
	}
	return c.holdsInPlaces()
}

// claimsOf returns the claim of each move of some advice, and fails if one is false or names an unseen card.
func claimsOf(t *testing.T, game *play.Game, advice Advice) (claims []claim) {
	t.Helper()
	seen, states := game.Seen(game.Cursor()), []rules.State{*game.State()}
	named := map[rules.Card]bool{0: true}
	for _, cards := range seen.Piles {
		for _, c := range cards {
			named[c.Face()] = true
		}
	}
	for i, m := range advice.Moves {
		if err := states[i].Check(m); err != nil {
			t.Fatalf("%s after %v, then %v: %v", game.Title(), game.Line(), advice.Moves[:i+1], err)
		}
		states = append(states, *play.After(states[i], m))
	}
	for i, r := range advice.Reasons {
		c := claim{r, advice.Moves[i:], states[i:], seen.Missing()}
		if claims = append(claims, c); r.Purpose == NoPurpose {
			continue
		}
		if text := r.Message().String(); !strings.HasSuffix(text, ".") || strings.Contains(text, "{") {
			t.Errorf("%q is not a whole sentence", text)
		}
		if !named[r.Card] || !named[r.Other] || !named[r.For] || !c.holds() {
			t.Errorf("%s after %v, then %v: %s", game.Title(), game.Line(), advice.Moves[:i+1], r.Message())
		}
	}
	return claims
}

func TestEveryReasonIsTrueAndNamesOnlySeenCards(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	moves, reasons := 0, 0
	check := func(game *play.Game, _ View, advice Advice) {
		moves += len(advice.Moves)
		reasons += count(claimsOf(t, game, advice), func(c claim) bool { return c.Purpose != NoPurpose })
	}
	for _, g := range rules.Games() {
		for deal := range rules.Deal(2) {
			wander(t, g, 6+deal, check)
		}
	}
	if reasons < moves*9/10 {
		t.Errorf("only %d of %d moves have a reason", reasons, moves)
	}
}

// These cards go home only by the custom of their games, and keeping one down can help.
func TestNoCardThatGoesHomeByCustomIsCalledSafe(t *testing.T) {
	for _, c := range []struct {
		game, layout string
		want         Purpose
	}{
		{"four-seasons", "f1 5C, t1 5H, h *", StartsFoundation},
		{"spider-one", "t1 KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS, h *", CompletesSuit},
	} {
		s := rulestest.Position(t, c.game, c.layout)
		legal := s.Legal(nil)
		home := legal[slices.IndexFunc(legal, s.Safe):][:1]
		if got := viewOf(t, play.From(s)).Explain(home)[0]; got.Purpose != c.want || strings.Contains(got.Message().String(), "could not help") {
			t.Errorf("%s: %s", c.game, got.Message())
		}
	}
}
