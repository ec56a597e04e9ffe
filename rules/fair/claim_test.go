package fair

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"solitaire/rules"
	"solitaire/rules/fair/internal/reason"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/rules/rulestest"
)

// claim is a sentence of a reason, with the real game to check it in.
type claim struct {
	reason.Fact
	line   []rules.Move  // from its own move on
	states []rules.State // before each of those, and after the last
	unseen []rules.Card
}

// A test of a move is given the position in which it is made.
type moveTest func(s *rules.State, m rules.Move) bool

func count[T any](items []T, is func(T) bool) int {
	return len(slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !is(item) }))
}

func moves(card rules.Card, tests ...moveTest) moveTest {
	return func(s *rules.State, m rules.Move) bool {
		draw, _ := s.HandMove()
		return m != draw && play.MovedCard(s, m).Face() == card && !slices.ContainsFunc(tests, func(test moveTest) bool { return !test(s, m) })
	}
}

func onto(card rules.Card) moveTest {
	return func(s *rules.State, m rules.Move) bool { return s.Top(m.To).Face() == card }
}

func pairs(a, b rules.Card) moveTest {
	return func(s *rules.State, m rules.Move) bool {
		return m.IsPair() && (moves(a, onto(b))(s, m) || moves(b, onto(a))(s, m))
	}
}

func home(_ *rules.State, m rules.Move) bool { return m.To.Kind() == rules.Foundation }

func fromTalon(_ *rules.State, m rules.Move) bool {
	return m.From.Kind() == rules.Hand || m.From.Kind() == rules.Waste
}

func empties(s *rules.State, m rules.Move) bool { return len(s.Cards(m.From)) == int(m.Count) }

func canPlay(s *rules.State, test moveTest) bool {
	return slices.ContainsFunc(s.Legal(nil), func(m rules.Move) bool { return test(s, m) })
}

func (c claim) later(test moveTest) bool {
	for i := 1; i < len(c.line); i++ {
		if test(&c.states[i], c.line[i]) {
			return true
		}
	}
	return false
}

// holds checks a sentence against the rules alone. The comparisons and the rest have examples of their own.
func (c claim) holds() bool {
	m, s, after := c.line[0], &c.states[0], &c.states[1]
	g, card, other := s.Game(), c.Card, c.Other
	draw, _ := s.HandMove()
	is := func(test moveTest) bool { return test(s, m) }
	// What a move is said to allow must come from the pile that it changes, and must not have been legal before.
	allows := func(test moveTest) bool { return !canPlay(s, test) && (c.later(test) || canPlay(after, test)) }
	fromHere := func(_ *rules.State, o rules.Move) bool { return o.From == m.From || g.Traits().Groups }
	toHere := func(_ *rules.State, o rules.Move) bool { return o.To == m.From || g.Traits().Groups }
	uncovers := func(c rules.Card) bool { return after.Top(m.From).Face() == c }
	hidden := len(s.Cards(m.From)) - count(s.Cards(m.From), rules.Card.FaceUp)
	wholeSuit := func(_ *rules.State, o rules.Move) bool { return o.Count == 13 }
	switch c.Key {
	case "reason.wins":
		return after.Status() == rules.Won
	case "reason.completesSuit":
		return after.Liftable(m.To) == 13
	case "aim.suit", "aim.laterSuit":
		return c.later(wholeSuit) || c.later(func(s *rules.State, o rules.Move) bool { return play.After(*s, o).Liftable(o.To) == 13 })
	case "reason.turnsUp":
		return is(play.TurnsUp) && len(s.Effect(m).TurnedUp()) == c.Count
	case "reason.turnsUpOneOf", "reason.turnsUpLast":
		return is(play.TurnsUp) && hidden == max(c.Count, 1)
	case "aim.turnUp", "aim.laterTurnUp":
		return c.later(moves(card, play.TurnsUp))
	case "aim.turnUpKeeps":
		return canPlay(s, moves(card, play.TurnsUp)) && c.later(moves(card, play.TurnsUp))
	case "reason.splitsGroup":
		return allows(moves(card, onto(other)))
	case "aim.turnUpIn", "aim.turnUpElsewhere":
		return play.TurnsUp(&c.states[c.Count-1], c.line[c.Count-1])
	case "aim.thatTurnsUp", "reason.runTurnsUp":
		return c.later(play.TurnsUp)
	case "reason.joinsSuit", "reason.lengthensRun":
		return is(moves(card, onto(other))) && after.Liftable(m.To) == c.Count && c.Count > int(m.Count)
	case "reason.makesSpace", "reason.makesSpaceForAKing", "reason.refills":
		return is(empties)
	case "reason.makesSpaceFor", "reason.makesSpaceForKing":
		return is(empties) && allows(moves(card, toHere, onto(0))) || g.Traits().Groups && is(empties)
	case "aim.space":
		return c.later(moves(card, empties))
	case "reason.fillsSpace":
		return s.Top(m.To) == 0 && slices.Contains(c.line, draw)
	case "reason.goesHomeSafely":
		return is(moves(card, (*rules.State).Safe))
	case "reason.startsFoundation":
		return is(moves(card, home, onto(0)))
	case "reason.homeThen":
		return is(moves(card, home)) && c.later(moves(other, home, onto(card)))
	case "reason.homeUncovers", "reason.buildsAndUncovers":
		return is(moves(card)) && uncovers(other)
	case "reason.goesHome", "reason.earnsMoney", "reason.homeFromHand", "reason.sparesHand", "reason.needsNoPartner", "reason.clearsPeak":
		return is(moves(card, home))
	case "reason.freesForHome":
		return uncovers(card) && (c.later(moves(card, fromHere, home)) || canPlay(after, moves(card, fromHere, home)))
	case "reason.freesToBuild":
		return allows(moves(card, fromHere, onto(other))) || g.Packs() > 1 && c.later(moves(card, fromHere, onto(other)))
	case "reason.uncoversSecondBase":
		return uncovers(other) && c.later(moves(card, onto(other)))
	case "reason.uncoversBase", "reason.offersBase":
		return uncovers(other) && (g.Packs() > 1 || allows(moves(card, toHere, onto(other))))
	case "reason.givesBase":
		return is(moves(other)) && m.From.Kind() != rules.Tableau && (c.later(moves(card, onto(other))) || canPlay(after, moves(card, onto(other))))
	case "reason.digsForCard":
		cards := after.Cards(m.From)
		return cards[len(cards)-1-c.Count].Face() == card && slices.ContainsFunc(g.Piles(rules.Foundation), func(p rules.Pile) bool { return after.Fits(p, card) })
	case "reason.digsForFaceDown":
		return hidden > 0 && len(after.Cards(m.From))-hidden == c.Count
	case "reason.uncoversForUnseen":
		return uncovers(card) && c.Count == count(c.unseen, func(u rules.Card) bool { return after.Fits(m.From, u) })
	case "reason.awaitsCards":
		return is(moves(card)) && c.Count == count(c.unseen, func(u rules.Card) bool { return after.Fits(m.To, u) })
	case "reason.uncovers", "reason.swapsBase":
		return uncovers(card)
	case "reason.buildsRun", "reason.ordersBeforeRow", "reason.onlyFollower", "reason.onFollower", "reason.onSameRank", "reason.onLaterCard":
		return is(moves(card, onto(other)))
	case "reason.shortensColumn":
		return len(after.Cards(m.From)) == c.Count && c.Count < len(s.Cards(m.To))
	case "reason.freesCell", "reason.startsColumn", "reason.freesCellFor":
		return m.From.Kind() == rules.Cell
	case "reason.staysOutOfWaste", "reason.savesAPass":
		return is(moves(card, fromTalon))
	case "reason.reachesHome", "aim.home":
		return c.later(moves(card, home))
	case "reason.reachesBuild", "reason.reachesSpace", "reason.letsFollow", "aim.run", "edge.keepsPlace", "edge.keepsSpace":
		return c.later(moves(card, onto(other))) || is(moves(card, onto(other)))
	case "aim.hand":
		return c.later(moves(card, fromTalon))
	case "reason.shiftsPass":
		return is(moves(card, fromTalon)) && c.later(moves(other, fromTalon))
	case "reason.reachesPartner", "reason.freesForPair":
		return !canPlay(s, pairs(card, other)) && c.later(pairs(card, other))
	case "reason.lastPartner", "reason.pairsInPassing", "reason.pairsFromWaste", "reason.notNeeded", "reason.thinsWaste":
		return is(pairs(card, other))
	case "reason.playsInARow":
		return !slices.Contains(c.line[:c.Count], draw)
	case "reason.onlyMove", "reason.nothingFollows":
		return count(s.Legal(nil), func(o rules.Move) bool { return o.From.Kind() != rules.Foundation }) == 1
	case "reason.hasNoPlace":
		return !canPlay(s, moves(card, fromTalon))
	case "reason.timeToDeal", "reason.onlyShifts":
		return !canPlay(s, play.TurnsUp)
	case "instead.home", "instead.homeOn", "instead.play":
		return canPlay(s, moves(card, home))
	case "instead.build", "instead.space", "instead.pair":
		return canPlay(s, moves(card, onto(other)))
	case "instead.turnsUp", "instead.homeTurnsUp", "instead.onlyTurnsUp", "instead.spaceTurnsUp", "instead.buildTurnsUp":
		return canPlay(s, moves(card, play.TurnsUp))
	case "reason.canWait", "reason.staysOpen":
		return canPlay(s, moves(card)) && canPlay(&c.states[len(c.line)], moves(card))
	}
	return true
}

// checkWords fails on a reason that is missing, is not whole sentences or names an unseen card.
func checkWords(t *testing.T, game *play.Game, r Reason) {
	t.Helper()
	named := map[rules.Card]bool{0: true}
	for _, cards := range game.Seen(game.Cursor()).Piles {
		for _, c := range cards {
			named[c.Face()] = true
		}
	}
	text := r.Message().String()
	if !strings.HasSuffix(text, ".") || strings.ContainsAny(text, "{") || strings.Contains(text, "rank.") || strings.Contains(text, "  ") ||
		slices.ContainsFunc(r.Facts(), func(f reason.Fact) bool {
			return !named[f.Card] || !named[f.Other] || strings.Contains(text, string(f.Key))
		}) {
		t.Errorf("%s: %q", record.Link(game), text)
	}
}

func TestEveryMoveHasATrueReasonThatNamesOnlySeenCards(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	check := func(game *play.Game) {
		view := viewOf(t, game)
		pl := hurried(view)
		advice, states := view.explain(view.answer(pl, always), pl), []rules.State{*game.State()}
		for i, m := range advice.Moves {
			states = append(states, *play.After(states[i], m))
		}
		for i, r := range advice.Reasons {
			checkWords(t, game, r)
			for _, f := range r.Facts() {
				if !(claim{f, advice.Moves[i:], states[i:], game.Seen(game.Cursor()).Missing()}).holds() {
					t.Errorf("%s, move %d of %v: %s is false: %s", record.Link(game), i+1, advice.Moves, f.Key, r.Message())
				}
			}
		}
		tried := hurried(view).AnswerAfter(&view.position, stray(game, random)[0])
		checkWords(t, game, reason.Weigh(&view.position, lineOf(tried), reason.Line{Moves: advice.Moves, Verdict: advice.Verdict, Chance: int(advice.Chance)}))
		// A review or a preview may be of the player's own line, which is no hint.
		for _, r := range append(view.Describe(tried.Moves, len(tried.Moves)), view.Contrast(tried.Moves, advice.Moves)) {
			if checkWords(t, game, r); strings.Contains(r.Message().String(), "hint") {
				t.Errorf("%s, the line %v: %s", record.Link(game), tried.Moves, r.Message())
			}
		}
	}
	for _, g := range rules.Games() {
		for deal := range rules.Deal(rulestest.Size(3, 1)) {
			careless(g, 1+deal, rulestest.Size(7, 60), check)
		}
	}
}
