package fair

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/play"
)

// moment is a move of a line, with the position in which it is made.
type moment struct {
	rules.Move
	before, after rules.State
	card          rules.Card // the lowest that moves; it may be unseen if the move draws
	turnsUp       bool       // a card on the table
	draws         bool       // or redeals
	reveals       bool       // an unseen card, wherever it lies
	unseen        []rules.Card
}

func reasons(p play.Position, moves []rules.Move) []Reason {
	line, unseen := make([]moment, len(moves)), p.Seen().Missing()
	for i, m := range moves {
		draw, _ := p.State.HandMove()
		before := p.State
		reveals := p.Play(m)
		line[i] = moment{m, before, p.State, play.MovedCard(&before, m).Face(), play.TurnsUp(&before, m), m == draw, reveals, unseen}
	}
	found := make([]Reason, len(line))
	for i := range line {
		switch m := &line[i]; {
		case m.draws:
			found[i] = m.whyDraw(line[i+1:])
		case len(m.before.Game().Piles(rules.Place)) > 0:
			found[i] = m.whyClear(line[i+1:])
		case m.To.Kind() == rules.Waste:
			found[i] = m.whyThisWaste()
		default:
			found[i] = m.why(line[i+1:])
		}
	}
	return found
}

func (m *moment) whyDraw(rest []moment) Reason {
	s, traits := &m.before, m.before.Game().Traits()
	others := slices.DeleteFunc(s.Legal(nil), func(other rules.Move) bool { return other == m.Move })
	turnsUp := func(other rules.Move) bool { return play.TurnsUp(s, other) }
	next := slices.IndexFunc(rest, func(later moment) bool { return !later.draws })
	switch {
	case EveryCardCounts(s.Game()):
		return m.whyPass(others, rest)
	case next >= 0 && (rest[next].From.Kind() == rules.Hand || rest[next].From.Kind() == rules.Waste):
		return Reason{Purpose: ReachesCard, Card: rest[next].card}
	case len(others) == 0:
		return Reason{Purpose: OnlyMove}
	case traits.Redeals == rules.NoLimit && slices.ContainsFunc(others, turnsUp):
		return Reason{Purpose: HandComesRound}
	case traits.Redeals == rules.NoLimit:
		return Reason{Purpose: NothingTurnsUp}
	case m.To.Kind() == rules.Hand:
		return Reason{}
	case !traits.HandFaceDown:
		return m.whyDiscard(others)
	case traits.Clears:
		return Reason{Purpose: KeepsForLater, Card: s.Top(others[0].From).Face()}
	case !slices.ContainsFunc(others, turnsUp):
		return Reason{Purpose: NothingTurnsUp}
	case m.To.Kind() == rules.Waste:
		return Reason{Purpose: ColumnsCanWait}
	}
	return Reason{}
}

func (m *moment) whyDiscard(others []rules.Move) Reason {
	places := slices.DeleteFunc(others, func(other rules.Move) bool { return other.From != m.From })
	if len(places) == 0 {
		return Reason{Purpose: HasNoPlace, Card: m.card}
	}
	for _, place := range places {
		if top := m.before.Top(place.To); top != 0 {
			return Reason{Purpose: KeepsUncovered, Card: m.card, Other: top.Face()}
		}
	}
	return Reason{Purpose: KeepsSpace, Card: m.card}
}

func (m *moment) whyThisWaste() Reason {
	s := &m.before
	under := s.Top(m.To).Face()
	if under == 0 {
		return Reason{Purpose: OnEmptyWaste, Card: m.card}
	}
	reason := Reason{Card: m.card, Other: under}
	spare := m.toCome(func(c rules.Card) bool { return c.Rank() == under.Rank() })
	shorter := func(p rules.Pile) bool { return len(s.Cards(p)) < len(s.Cards(m.To)) }
	switch {
	case under.Rank() == m.card.Rank():
		reason.Purpose = OnSameRank
	case follows(s, m.card, under):
		reason.Purpose = OnFollower
	case wait(s, under) > wait(s, m.card):
		reason.Purpose = OnLaterCard
	case spare > 0:
		reason.Purpose, reason.Count = OnSpareCard, spare
	case !slices.ContainsFunc(s.Game().Piles(rules.Waste), shorter):
		reason.Purpose = OnFewestCards
	default:
		return Reason{}
	}
	return reason
}

func (m *moment) why(rest []moment) Reason {
	s, traits := &m.before, m.before.Game().Traits()
	home := m.To.Kind() == rules.Foundation
	switch {
	case home && traits.WholeSuits:
		return Reason{Purpose: CompletesSuit}
	case home && s.Top(m.To) == 0:
		return Reason{Purpose: StartsFoundation, Card: m.card}
	case s.Safe(m.Move):
		return Reason{Purpose: GoesHomeSafely, Card: m.card}
	case m.turnsUp:
		return Reason{Purpose: TurnsUpCard}
	case traits.Clears && m.run(rest) > 1:
		return Reason{Purpose: PlaysInARow, Count: m.run(rest)}
	case traits.Groups:
		return m.whyGroup(rest)
	}
	// A reason about the card's twin would read as one about the card itself.
	if reason := m.whyNow(rest); reason.Purpose != NoPurpose && reason.Card != m.card {
		return reason
	}
	return m.whyAnyway(rest)
}

// run counts the cards that the line plays before its next draw, from this one on.
func (m *moment) run(rest []moment) int {
	n := 1
	for n <= len(rest) && !rest[n-1].draws {
		n++
	}
	return n
}

// whyNow finds the later move of the line that this one prepares.
func (m *moment) whyNow(rest []moment) Reason {
	left := len(m.after.Cards(m.From))
	fromOpen, toOpen := m.From.Kind() != rules.Hand, true // nothing has covered what the move left on top
	for i := range rest {
		later := &rest[i]
		remaining := len(later.after.Cards(m.From))
		digs := fromOpen && later.From == m.From && remaining < left
		switch {
		case later.draws:
			fromOpen = fromOpen && m.From.Kind() != rules.Waste && later.To.Kind() != rules.Tableau
			toOpen = toOpen && later.To.Kind() != rules.Tableau
		case fromOpen && later.To == m.From && left == 0 && later.before.Top(m.From) == 0:
			return Reason{Purpose: MakesSpaceFor, Card: later.card}
		case digs && remaining == left-1:
			return Reason{Purpose: FreesCard, Card: later.card}
		case digs && later.turnsUp:
			return Reason{Purpose: DigsForFaceDown}
		case digs:
			return Reason{Purpose: DigsForCard, Card: later.card}
		case fromOpen && later.To == m.From && m.From.Kind() == rules.Tableau:
			return Reason{Purpose: MakesPlaceFor, Card: later.card, Other: later.before.Top(m.From).Face()}
		case toOpen && later.To == m.To:
			return Reason{Purpose: MakesPlaceFor, Card: later.card, Other: later.before.Top(m.To).Face()}
		case later.From == m.To:
			toOpen = false
		}
	}
	return Reason{}
}

// whyAnyway finds what the move is good for by itself.
func (m *moment) whyAnyway(rest []moment) Reason {
	s, g := &m.before, m.before.Game()
	freed, from := m.after.Top(m.From), m.From.Kind()
	if len(s.Cards(m.From)) == int(m.Count) {
		freed = 0 // a card that refills the pile was not under this one
	}
	goesHome := func(p rules.Pile) bool { return m.after.Fits(p, freed) && !g.Traits().WholeSuits }
	riders := m.toCome(func(c rules.Card) bool { return g.Builds(m.To, m.after.Top(m.To), c) })
	switch {
	case from == rules.Cell:
		return Reason{Purpose: FreesCell}
	case g.Traits().Clears:
		return Reason{Purpose: SparesHand, Card: m.card}
	case from == rules.Tableau && m.after.Top(m.From) == 0 && m.after.Fits(m.From, rules.NewCard(rules.King, rules.Spades)):
		return Reason{Purpose: MakesSpace}
	case from != rules.Hand && freed != 0 && freed.Face() != m.card && slices.ContainsFunc(g.Piles(rules.Foundation), goesHome):
		return Reason{Purpose: FreesCard, Card: freed.Face()}
	case m.To.Kind() == rules.Foundation && g.Traits().Scoring == rules.Vegas:
		return Reason{Purpose: EarnsMoney, Card: m.card}
	case m.To.Kind() == rules.Foundation:
		return Reason{Purpose: GoesHome, Card: m.card}
	case g.Traits().WholeSuits && m.after.Liftable(m.To) > int(m.Count):
		return Reason{Purpose: JoinsSuit, Count: m.after.Liftable(m.To)}
	case s.Top(m.To) == 0 && len(rest) > 0 && rest[len(rest)-1].To == rules.Tableau.Pile(0):
		return Reason{Purpose: FillsSpace}
	case riders > 0:
		return Reason{Purpose: AwaitsCards, Card: m.after.Top(m.To).Face(), Count: riders}
	case from == rules.Hand || from == rules.Waste:
		return Reason{Purpose: StaysOutOfWaste, Card: m.card}
	case s.Top(m.To) != 0:
		return Reason{Purpose: BuildsRun, Card: m.card, Other: s.Top(m.To).Face()}
	}
	return Reason{}
}

// toCome counts the unseen cards of some kind.
func (m *moment) toCome(is func(rules.Card) bool) int {
	n := 0
	for _, c := range m.unseen {
		if is(c) {
			n++
		}
	}
	return n
}

// needs returns the ranks that a foundation which takes any suit still needs, in order.
func needs(s *rules.State, p rules.Pile) []rules.Rank {
	series := s.Game().Series(p)
	for r := rules.Ace; !s.Game().Traits().Counting && r <= rules.King; r++ {
		series = append(series, r)
	}
	return series[len(s.Cards(p)):]
}

// wait returns the fewest cards that must go home before c can.
func wait(s *rules.State, c rules.Card) int {
	least := int(rules.King)
	for _, p := range s.Game().Piles(rules.Foundation) {
		if i := slices.Index(needs(s, p), c.Rank()); i >= 0 {
			least = min(least, i)
		}
	}
	return least
}

// follows reports whether a foundation still needs c, and next straight after it.
func follows(s *rules.State, c, next rules.Card) bool {
	return slices.ContainsFunc(s.Game().Piles(rules.Foundation), func(p rules.Pile) bool {
		return slices.Contains(needs(s, p), c.Rank()) && s.Game().Builds(p, c, next)
	})
}
