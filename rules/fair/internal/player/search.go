package player

import (
	"math"
	"math/bits"
	"slices"

	"solitaire/rules"
	"solitaire/rules/internal/talon"
	"solitaire/rules/play"
)

const (
	won Score = math.MaxInt32 / 2
	// tryCost makes the search prefer piles from which it has not yet moved cards. It is paid each time that their tries double.
	tryCost Score = One * One * 150 / 1000
	// spaceCost makes it fill the spaces that stop a row from being dealt.
	spaceCost Score = 4 * One * One
	// rowEffort is how many times as long it goes on while its best turn deals a row, which cannot be made good.
	rowEffort = 4
)

var (
	theHand = rules.Hand.Pile(0)
	theRow  = rules.Move{From: theHand, To: rules.Tableau.Pile(0), Count: 1}
)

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
	judge     *Judge
	goOn      func() bool
	hasher    play.Hasher
	scope     scope
	costs     costs
	willRetry bool // if this search finds no turn

	nodes    []node
	queue    queue
	visited  keySet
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
	moves      []rules.Move
	score, net Score // with that card still unseen; before and after its costs
}

func newSearch(g *rules.Game, j *Judge, goOn func() bool) Search {
	return Search{reader: reader{facts: factsOf(g)}, judge: j, goOn: goOn, hasher: play.NewHasher(g)}
}

// turns returns the best few turns that it finds, the best first.
func (s *Search) turns(p *play.Position, effort Effort, within scope) []turn {
	s.begin(p)
	s.scope, s.nodes, s.queue, s.endings = within, s.nodes[:0], s.queue[:0], s.endings[:0]
	s.costs, s.willRetry = s.costsOf(p, effort, within), effort.Retry != Never
	s.visited.clear()
	clear(s.tries[:])
	limit := s.Positions + effort.Patience
	s.visit(&p.State, step{parent: -1}, false)
	for len(s.queue) > 0 && s.Positions < limit && s.goOn() {
		if len(s.endings) > 0 && s.Positions-s.improved >= effort.Turn*max(1, rowEffort*bit(s.endings[0].move == theRow)) {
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
			turns = append(turns, turn{s.line(e.step), e.score, e.net})
		}
	}
	return turns
}

// penalty lowers the priority of a position in the queue. By the judge's score
// alone the search would repeat itself, and never fill its spaces to deal a row.
func (s *Search) penalty(n *node) Score {
	penalty := Score(bits.Len16(*s.triesOf(n))) * tryCost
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
		s.end(st, s.score(from, false))
	}
}

// visit judges a position that is new, and ends a turn there or queues it.
func (s *Search) visit(state *rules.State, st step, reveals bool) {
	if !s.visited.add(s.hasher.Key(state, s.start)) {
		return
	}
	at := len(s.nodes)
	s.nodes = append(s.nodes, node{step: st, state: *state})
	n := &s.nodes[at]
	n.score = s.score(&n.state, false)
	if st.parent >= 0 {
		n.cost = s.nodes[st.parent].cost + s.costs.ofStep(st)
	}
	switch draw, _ := state.HandMove(); {
	case s.Clears && !slices.ContainsFunc(s.toClear, func(p rules.Pile) bool { return state.Top(p) != 0 }):
		s.end(st, won)
	case reveals:
		s.end(st, n.score)
	case s.drawsUnseen(state, draw) && s.mayDraw(state, draw):
		s.endByDrawing(at, draw)
		fallthrough
	default:
		s.queue.push(entry{n.score - n.cost, at})
	}
}

// endByDrawing offers the turn that ends with a draw of unseen cards from a node.
func (s *Search) endByDrawing(at int, draw rules.Move) {
	switch n := &s.nodes[at]; {
	case draw != theRow:
		s.end(step{at, 0, draw}, n.score)
	case len(s.endings) == 0 || n.score-n.cost > s.endings[0].net:
		s.end(step{at, 0, draw}, s.score(&n.state, true))
	}
}

// end keeps a turn if it is among the best.
func (s *Search) end(st step, score Score) {
	e := ending{st, score, score - s.nodes[st.parent].cost - s.costs.ofEnding(st)}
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

func (s *Search) score(state *rules.State, dealing bool) Score {
	s.Positions++
	return s.judge.Score(s.read(state, dealing))
}

// line returns the moves that end with a step.
func (s *Search) line(st step) []rules.Move {
	if st.parent < 0 {
		return nil
	}
	moves, state := s.line(s.nodes[st.parent].step), s.nodes[st.parent].state
	moves = slices.AppendSeq(moves, talon.Walk(&state, st.draws))
	return s.spellOut(moves, &state, st.move)
}
