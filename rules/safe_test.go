package rules

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// shrunken is a game cut down to the lowest ranks and a few columns, so that
// every position that follows from a deal can be visited.
type shrunken struct {
	game     *Game
	deals    int
	top      Rank // stands in for the king
	columns  int
	inHand   int
	faceDown int // the cards of the columns that are dealt so, in rows
}

func (sh shrunken) define() *Game {
	return sh.game.vary("shrunken", "Shrunken", func(v *Game) {
		v.piles = slices.Clone(v.piles[len(v.Piles(Tableau))-sh.columns:])
		for i := range sh.columns {
			if v.piles[i].space == kings {
				v.piles[i].space = ofRank(sh.top)
			}
		}
		v.pruning = Pruning{} // some of them need spaces that take kings
	})
}

// deal starts each suit at a random height, and scatters the other cards.
func (sh shrunken) deal(g *Game, random *rand.Rand) State {
	var laid layout
	var rest []Card
	for suit := Clubs; suit <= Spades; suit++ {
		home, f := Rank(random.IntN(4)), Foundation.Pile(int(suit)+1)
		for r := Ace; r <= sh.top; r++ {
			if r <= home {
				laid[g.slots[f]] = append(laid[g.slots[f]], NewCard(r, suit))
			} else {
				rest = append(rest, NewCard(r, suit))
			}
		}
	}
	random.Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
	laid[g.slots[theHand]] = rest[:sh.inHand]
	for i, c := range rest[sh.inHand:] {
		if i < sh.faceDown {
			c |= faceDown
		}
		column := g.slots[Tableau.Pile(i%sh.columns+1)]
		laid[column] = append(laid[column], c)
	}
	return g.lay(&laid, g.hand.redeals)
}

// dealPairs shuffles the kings and two ranks that pair into the six places at the top and the hand.
func dealPairs(random *rand.Rand) State {
	var laid layout
	cards := slices.Collect((kings | ofRank(6) | ofRank(7)).all)
	random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	for i, c := range cards {
		p := theHand
		if i < 6 {
			p = Place.Pile(i + 1)
		}
		laid[pyramid.slots[p]] = append(laid[pyramid.slots[p]], c)
	}
	return pyramid.lay(&laid, random.IntN(2))
}

// unordered writes a position without the order of its columns and foundations,
// and without the pairs that have left.
func unordered(s *State) string {
	piles := make([]string, len(s.game.piles))
	for i, p := range s.game.piles {
		if p.kind == Foundation && s.game.pairs != nil {
			continue
		}
		text := []byte{byte(p.kind), byte(s.redeals)}
		for _, c := range s.Cards(p.name) {
			text = append(text, byte(c))
		}
		piles[i] = string(text)
	}
	slices.Sort(piles)
	return strings.Join(piles, "\x00")
}

// graph holds every position that follows from a deal, by number.
type graph struct {
	won        []bool
	next, safe [][]int // where the legal moves lead, and the safe ones
}

type safeRule func(*State, Move) bool

// explore tries every legal move, and gives up on a deal with too many positions.
func explore(start State, isSafe safeRule) (graph, bool) {
	const most = 3000
	var g graph
	states, numbers := []State{start}, map[string]int{unordered(&start): 0}
	for i := 0; i < len(states) && len(states) <= most; i++ {
		s := states[i]
		var next, safe []int
		for _, m := range s.Legal(nil) {
			after := s
			after.Apply(m)
			key := unordered(&after)
			n, seen := numbers[key]
			if !seen {
				n, states = len(states), append(states, after)
				numbers[key] = n
			}
			next = append(next, n)
			if isSafe(&s, m) {
				safe = append(safe, n)
			}
		}
		g.won, g.next, g.safe = append(g.won, s.won()), append(g.next, next), append(g.safe, safe)
	}
	return g, len(states) <= most
}

// winnable marks the positions from which these moves can reach a win.
func (g graph) winnable(moves func(position int) []int) []bool {
	wins := slices.Clone(g.won)
	for changed := true; changed; {
		changed = false
		for i := range slices.Backward(wins) {
			if !wins[i] && slices.ContainsFunc(moves(i), func(n int) bool { return wins[n] }) {
				wins[i], changed = true, true
			}
		}
	}
	return wins
}

// audit counts the safe moves from winnable positions, and the wins that are
// lost by one safe move or by always making a safe move when there is one.
func audit(deals int, deal func(*rand.Rand) State, isSafe safeRule) (checked, lost int) {
	random := rand.New(rand.NewPCG(7, 8))
	for range deals {
		g, complete := explore(deal(random), isSafe)
		if !complete {
			continue
		}
		free := g.winnable(func(i int) []int { return g.next[i] })
		forced := g.winnable(func(i int) []int {
			if len(g.safe[i]) > 0 {
				return g.safe[i][:1]
			}
			return g.next[i]
		})
		for i := range free {
			if !free[i] {
				continue
			}
			checked += len(g.safe[i])
			if !forced[i] || slices.ContainsFunc(g.safe[i], func(n int) bool { return !free[n] }) {
				lost++
			}
		}
	}
	return checked, lost
}

func TestSafeMovesKeepAWinnablePositionWinnable(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	// The same deals must show up a rule that is too eager.
	check := func(t *testing.T, deals int, deal func(*rand.Rand) State, eager safeRule) {
		t.Helper()
		if checked, lost := audit(deals, deal, (*State).Safe); lost > 0 || checked < 5000 {
			t.Errorf("%d wins were lost in %d safe moves", lost, checked)
		}
		if _, lost := audit(deals, deal, eager); lost == 0 {
			t.Error("the rule that is too eager lost no win")
		}
	}
	anyCard := func(s *State, m Move) bool {
		return m.To.Kind() == Foundation && (m.From != theWaste || s.game.hand.draw == 1)
	}
	fromTheWasteToo := func(s *State, m Move) bool {
		return m.To.Kind() == Foundation && s.game.safe(s, m.From, s.Top(m.From))
	}
	aRankSooner := func(s *State, m Move) bool {
		c := s.Top(m.From)
		return m.To.Kind() == Foundation && s.reached().otherColour(c.Suit()) >= s.height(c)-2
	}
	const all = packSize
	for _, c := range []struct {
		shrunken
		eager safeRule
	}{
		{shrunken{game: bakersDozen, deals: 60, top: 6, columns: 5}, anyCard},
		{shrunken{game: beleagueredCastle, deals: 600, top: 6, columns: 3}, anyCard},
		{shrunken{game: klondike, deals: 30, top: 5, columns: 3, inHand: 2, faceDown: all}, anyCard},
		{shrunken{game: klondikeThree, deals: 60, top: 5, columns: 3, inHand: 5, faceDown: all}, anyCard},
		{shrunken{game: klondikeVegas, deals: 30, top: 5, columns: 3, inHand: 4, faceDown: all}, anyCard},
		{shrunken{game: klondikeThreeVegas, deals: 50, top: 5, columns: 2, inHand: 7, faceDown: all}, fromTheWasteToo},
		{shrunken{game: yukon, deals: 50, top: 6, columns: 3, faceDown: 3}, aRankSooner},
	} {
		t.Run(c.game.id, func(t *testing.T) {
			g := c.define()
			check(t, c.deals, func(random *rand.Rand) State { return c.deal(g, random) }, c.eager)
		})
	}
	t.Run(pyramid.id, func(t *testing.T) {
		check(t, 60, dealPairs, func(_ *State, m Move) bool { return m.IsPair() && m.To.Kind() == Place })
	})
}
