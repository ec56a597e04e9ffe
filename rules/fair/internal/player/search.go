package player

import (
	"math"
	"slices"

	"solitaire/rules"
	"solitaire/rules/internal/talon"
	"solitaire/rules/play"
)

const (
	won Score = math.MaxInt32 / 2
	// tryCost makes the search prefer piles from which it has not yet moved cards.
	tryCost Score = One * One / 50
	// spaceCost makes it fill the spaces that stop a row from being dealt.
	spaceCost Score = 4 * One * One
	// A row buries every column, so it waits until no card can be turned up.
	rowCost Score = 64 * One * One
	// Where every card counts, drawCost settles a close call in favour of playing one.
	drawCost Score = One * One / 10
	// Groups can be rearranged in so many ways that some always seem a little better.
	groupMoveCost Score = One * One / 16
)

// moveCost keeps moves that change next to nothing out of a turn. It is higher
// where every move is tried, since most of those are pointless.
var moveCost = [...]Score{likelyMoves: One * One / 256, takingDown: One * One / 256, everyMove: One * One / 8}

var theHand = rules.Hand.Pile(0)

// scope says which moves a search tries. A wider one is used only where a narrower finds nothing.
type scope uint8

const (
	likelyMoves scope = iota
	takingDown        // and cards from the foundations
	everyMove         // so a search that runs out of positions has proved that there is no turn
)

// Search finds turns, best position first. It keeps its memory from one to the next.
type Search struct {
	Positions int // looked at so far

	reader
	judge  *Judge
	goOn   func() bool
	hasher play.Hasher
	scope  scope

	nodes    []node
	queue    queue
	visited  map[uint64]bool
	tries    [1024]uint16
	legal    []rules.Move
	endings  []ending // the best first
	improved int      // Positions when the best was found
}

// step is a move, made after some draws and redeals of cards that are known.
type step struct {
	parent, draws int
	move          rules.Move
}

type node struct {
	step
	state       rules.State
	score, cost Score
}

// ending is the last step of a turn.
type ending struct {
	step
	score, net Score // before and after its costs
}

// turn is moves that end by turning up an unseen card, or by winning.
type turn struct {
	moves []rules.Move
	score Score // with that card still unseen
}

func newSearch(g *rules.Game, j *Judge, goOn func() bool) Search {
	return Search{reader: reader{facts: factsOf(g)}, judge: j, goOn: goOn, hasher: play.NewHasher(g), visited: map[uint64]bool{}}
}

// turns returns the best few turns that it finds, the best first.
func (s *Search) turns(p *play.Position, effort Effort, within scope) []turn {
	s.scope, s.hasher.Coarse = within, within != everyMove
	s.start, s.nodes, s.queue, s.endings = p, s.nodes[:0], s.queue[:0], s.endings[:0]
	clear(s.visited)
	clear(s.tries[:])
	limit := s.Positions + effort.Patience
	s.visit(&p.State, step{parent: -1}, false)
	for len(s.queue) > 0 && s.Positions < limit && s.goOn() {
		if len(s.endings) > 0 && s.Positions-s.improved >= effort.Turn {
			break
		}
		first := s.queue.pop()
		n := &s.nodes[first.node]
		if now := n.score - n.cost - s.penalty(n); now < first.score {
			s.queue.push(entry{now, first.node})
			continue
		}
		*s.triesOf(n)++
		s.expand(first.node)
	}
	var turns []turn
	for _, e := range s.endings {
		if e.net >= s.endings[0].net-closeCall {
			turns = append(turns, turn{s.line(e.step), e.score})
		}
	}
	return turns
}

// penalty lowers the priority of a position in the queue. By the judge's score
// alone the search would repeat itself, and never fill its spaces to deal a row.
func (s *Search) penalty(n *node) Score {
	penalty := Score(*s.triesOf(n)) * tryCost
	if len(s.endings) == 0 && s.rowsLeft(&n.state) {
		for _, p := range s.piles {
			if n.state.Top(p) == 0 {
				penalty += spaceCost
			}
		}
	}
	return penalty
}

func (s *Search) rowsLeft(state *rules.State) bool {
	return s.DrawTo.Kind() == rules.Tableau && state.Top(theHand) != 0
}

// triesOf counts how often the search has left the same pile with this many cards.
func (s *Search) triesOf(n *node) *uint16 {
	return &s.tries[(int(n.move.From)*29+len(n.state.Cards(n.move.From)))%len(s.tries)]
}

// try makes a step. A draw of unseen cards is judged by the position before it.
func (s *Search) try(from *rules.State, st step) {
	state := *from
	effect := state.Play(st.move)
	switch reveals := s.start.Reveals(&effect); {
	case !reveals || !s.HandFaceDown || st.move.From != theHand:
		s.visit(&state, st, reveals)
	case st.draws > 0: // or else visit has offered it
		s.end(st, s.score(from))
	}
}

// visit judges a position that is new, and ends a turn there or queues it.
func (s *Search) visit(state *rules.State, st step, reveals bool) {
	key := s.hasher.Key(state, s.start)
	if s.visited[key] {
		return
	}
	s.visited[key] = true
	at := len(s.nodes)
	s.nodes = append(s.nodes, node{step: st, state: *state})
	n := &s.nodes[at]
	n.score = s.score(&n.state)
	if st.parent >= 0 {
		n.cost = s.nodes[st.parent].cost + s.costOfMove()
	}
	switch draw, _ := state.HandMove(); {
	case s.Clears && !slices.ContainsFunc(s.toClear, func(p rules.Pile) bool { return state.Top(p) != 0 }):
		s.end(st, won)
	case reveals:
		s.end(st, n.score)
	case s.drawsUnseen(state, draw) && s.mayDraw(state, draw):
		s.end(step{at, 0, draw}, n.score)
		fallthrough
	default:
		s.queue.push(entry{n.score - n.cost, at})
	}
}

func (s *Search) costOfMove() Score {
	if s.Groups {
		return max(moveCost[s.scope], groupMoveCost)
	}
	return moveCost[s.scope]
}

// end keeps a turn if it is among the best.
func (s *Search) end(st step, score Score) {
	e := ending{st, score, score - s.nodes[st.parent].cost}
	if st.move.To == rules.Tableau.Pile(0) {
		e.net -= rowCost
	}
	if s.everyCardCounts && st.move == (rules.Move{From: theHand, To: s.DrawTo, Count: 1}) {
		e.net -= drawCost
	}
	at := len(s.endings)
	for at > 0 && e.net > s.endings[at-1].net {
		at--
	}
	if at == 0 {
		s.improved = s.Positions
	}
	s.endings = slices.Insert(s.endings, at, e)
	s.endings = s.endings[:min(len(s.endings), mostTurns)]
}

func (s *Search) score(state *rules.State) Score {
	s.Positions++
	return s.judge.Score(s.judge.Sums(s.read(state)))
}

// Features returns the features by which a turn from p is judged.
func (s *Search) Features(p *play.Position, moves []rules.Move) []Feature {
	s.start = p
	state := p.State
	for _, m := range moves {
		if !s.drawsUnseen(&state, m) {
			state.Apply(m)
		}
	}
	return slices.Clone(s.read(&state))
}

// line returns the moves that end with a step.
func (s *Search) line(st step) []rules.Move {
	if st.parent < 0 {
		return nil
	}
	moves, state := s.line(s.nodes[st.parent].step), s.nodes[st.parent].state
	return append(slices.AppendSeq(moves, talon.Walk(&state, st.draws)), st.move)
}
