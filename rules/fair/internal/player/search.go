package player

import (
	"math"
	"slices"

	"solitaire/rules"
)

const (
	won Score = math.MaxInt32 / 2
	// moveCost keeps moves that change next to nothing out of a turn.
	moveCost Score = One * One / 256
	// tryCost sends the search on to piles that it has not dug into.
	tryCost Score = One * One / 50
	// A row buries every column, so it waits until no card can be turned up.
	rowCost Score = 64 * One * One
)

var dealRow = rules.Move{From: theHand, To: rules.Tableau.Pile(0), Count: 1}

// Search finds turns, best position first. It keeps its memory from one to the next.
type Search struct {
	Positions int // looked at so far

	reader
	judge *Judge
	goOn  func() bool

	nodes    []node
	queue    queue
	visited  map[uint64]struct{}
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
	score, cost Score
}

// turn is moves that end by turning up an unseen card, or by winning.
type turn struct {
	moves []rules.Move
	score Score // with that card still unseen
}

func newSearch(g *rules.Game, j *Judge, goOn func() bool) Search {
	return Search{reader: reader{facts: factsOf(g)}, judge: j, goOn: goOn, visited: map[uint64]struct{}{}}
}

// turns returns the best few turns that it finds, the best first.
func (s *Search) turns(p *Position, effort Effort) []turn {
	s.unseen, s.nodes, s.queue, s.endings = &p.unseen, s.nodes[:0], s.queue[:0], s.endings[:0]
	clear(s.visited)
	clear(s.tries[:])
	limit := s.Positions + effort.Patience
	s.visit(&p.State, step{parent: -1})
	for len(s.queue) > 0 && s.Positions < limit && s.goOn() {
		if len(s.endings) > 0 && s.Positions-s.improved >= effort.Turn {
			break
		}
		first := s.queue.pop()
		n := &s.nodes[first.node]
		if now := n.score - n.cost - s.doubt(n); now < first.score {
			s.queue.push(entry{now, first.node})
			continue
		}
		*s.triesOf(n)++
		s.expand(first.node)
	}
	var turns []turn
	for _, e := range s.endings {
		if e.score-e.cost >= s.endings[0].score-s.endings[0].cost-closeCall {
			turns = append(turns, turn{s.line(e.step), e.score})
		}
	}
	return turns
}

// doubt is how much later a position is tried than its score says. The judge
// alone would go over the same ground, and never fill its spaces to deal a row.
func (s *Search) doubt(n *node) Score {
	doubt := Score(*s.triesOf(n)) * tryCost
	if len(s.endings) == 0 && s.DrawTo.Kind() == rules.Tableau && n.state.Top(theHand) != 0 {
		for _, p := range s.piles {
			if n.state.Top(p) == 0 {
				doubt += 4 * One * One
			}
		}
	}
	return doubt
}

// triesOf counts how often the search has dug as deep into the same pile.
func (s *Search) triesOf(n *node) *uint16 {
	return &s.tries[(int(n.move.From)*29+len(n.state.Cards(n.move.From)))%len(s.tries)]
}

// idle reports whether a move only parts a run that could have moved whole.
func (s *Search) idle(state *rules.State, m rules.Move) bool {
	run, cards := state.Liftable(m.From), state.Cards(m.From)
	if m.To.Kind() != rules.Tableau || int(m.Count) >= run {
		return false
	}
	under := cards[len(cards)-1-int(m.Count)]
	if s.WholeSuits {
		return state.Top(m.To).Face() != under.Face() || state.Liftable(m.To)+int(m.Count) <= run
	}
	return !slices.ContainsFunc(s.foundations, func(p rules.Pile) bool { return state.Fits(p, under) })
}

func (s *Search) expand(at int) {
	state := s.nodes[at].state
	s.legal = state.Legal(s.legal[:0])
	// Auto-play would make a safe move, so the turn is the same with it or without.
	if i := slices.IndexFunc(s.legal, state.Safe); i >= 0 {
		s.try(&state, step{at, 0, s.legal[i]})
		return
	}
	draw, _ := state.HandMove()
	for _, m := range s.legal {
		if m != draw && m.From.Kind() != rules.Foundation && !s.idle(&state, m) {
			s.try(&state, step{at, 0, m})
		}
	}
	if slices.Contains(s.legal, draw) {
		s.goThroughHand(state, at)
	}
}

// goThroughHand draws until an unseen card comes up or the hand has gone round,
// and tries each card on the way.
func (s *Search) goThroughHand(state rules.State, at int) {
	source, start, redeals := theHand, len(state.Cards(theHand)), 0
	if s.HandFaceDown {
		source = s.DrawTo
	}
	for draws := 0; ; {
		draw, _ := state.HandMove()
		next := state
		if draw.To == theHand {
			if redeals++; redeals > 1 || state.Redeals() == 0 || state.Top(draw.From) == 0 {
				return
			}
		}
		if next.Apply(draw); s.DrawTo.Kind() != rules.Waste || s.drawsUnseen(&state, draw) || s.showsUnseen(&next, draw) {
			s.try(&state, step{at, draws, draw})
			return
		}
		state, draws = next, draws+1
		if redeals > 0 && s.Pruning.HandTurns && len(state.Cards(theHand)) <= start {
			return
		}
		for _, p := range s.targets {
			if m := (rules.Move{From: source, To: p, Count: 1}); state.Top(source) != 0 && state.Fits(p, state.Top(source)) {
				if s.try(&state, step{at, draws, m}); state.Safe(m) {
					return
				}
			}
		}
	}
}

// drawsUnseen reports whether a move takes an unseen card from a face-down hand.
func (s *Search) drawsUnseen(state *rules.State, m rules.Move) bool {
	if !s.HandFaceDown || m.From != theHand {
		return false
	}
	left := len(state.Cards(theHand))
	for i := max(0, left-s.Draw); i < left; i++ {
		if s.unseen[theHand].has(i) {
			return true
		}
	}
	return false
}

// showsUnseen reports whether the move that led to a state left an unseen card face up.
func (s *Search) showsUnseen(state *rules.State, m rules.Move) bool {
	shows := func(p rules.Pile) bool {
		cards := state.Cards(p)
		return len(cards) > 0 && s.unseen[p].has(len(cards)-1) && cards[len(cards)-1].FaceUp()
	}
	return shows(m.From) || shows(theHand)
}

func (s *Search) try(from *rules.State, st step) {
	if s.drawsUnseen(from, st.move) {
		if st.draws > 0 { // or else visit has offered it
			s.end(st, s.score(from))
		}
		return
	}
	state := *from
	state.Apply(st.move)
	s.visit(&state, st)
}

func (s *Search) visit(state *rules.State, st step) {
	key := s.key(state)
	if _, ok := s.visited[key]; ok {
		return
	}
	s.visited[key] = struct{}{}
	if s.Strokes && st.parent >= 0 && state.Top(st.move.From) == 0 && state.Status() == rules.Won {
		s.end(st, won)
		return
	}
	s.nodes = append(s.nodes, node{step: st, state: *state})
	at := len(s.nodes) - 1
	state = &s.nodes[at].state
	score := s.score(state)
	if st.parent >= 0 {
		if s.showsUnseen(state, st.move) {
			s.nodes = s.nodes[:at]
			s.end(st, score)
			return
		}
		s.nodes[at].cost = s.nodes[st.parent].cost + moveCost
	}
	s.nodes[at].score = score
	s.queue.push(entry{score - s.nodes[at].cost, at})
	if draw, ok := state.HandMove(); ok && s.drawsUnseen(state, draw) && s.mayDraw(state, draw) {
		s.end(step{at, 0, draw}, score)
	}
}

// mayDraw reports whether a draw is legal, with no safe move to be made first.
func (s *Search) mayDraw(state *rules.State, draw rules.Move) bool {
	var room [64]rules.Move
	if s.Strokes {
		return true
	}
	legal := state.Legal(room[:0])
	return slices.Contains(legal, draw) && !slices.ContainsFunc(legal, state.Safe)
}

func (s *Search) end(st step, score Score) {
	e := ending{st, score, s.nodes[st.parent].cost}
	if st.move == dealRow {
		e.cost += rowCost
	}
	at := len(s.endings)
	for at > 0 && e.score-e.cost > s.endings[at-1].score-s.endings[at-1].cost {
		at--
	}
	if at == 0 {
		s.improved = s.Positions
	}
	s.endings = slices.Insert(s.endings, at, e)
	s.endings = s.endings[:min(len(s.endings), rivals)]
}

func (s *Search) score(state *rules.State) Score {
	s.Positions++
	return s.judge.Score(s.judge.Sums(s.read(state)))
}

// Features returns the features by which a turn from p is judged.
func (s *Search) Features(p *Position, moves []rules.Move) []Feature {
	s.unseen = &p.unseen
	state := p.State
	for _, m := range moves {
		if !s.drawsUnseen(&state, m) {
			state.Apply(m)
		}
	}
	return slices.Clone(s.read(&state))
}

// key is the same for positions that differ only in the order of like piles.
func (s *Search) key(state *rules.State) uint64 {
	mix := func(h, n uint64) uint64 { return (h ^ h>>29 + n) * 0x9e3779b97f4a7c15 }
	key := uint64(state.Redeals())
	for _, p := range s.piles {
		if s.Redeals == rules.NoLimit && s.Draw == 1 && p.Kind() != rules.Tableau {
			continue // how far such a hand is turned makes no difference
		}
		h := uint64(p.Kind())
		for i, c := range state.Cards(p) {
			if s.unseen[p].has(i) {
				h = mix(h, faces+uint64(p))
			} else {
				h = mix(h, uint64(s.sort[c.Face()]))
			}
		}
		key += mix(mix(h, 0), 0)
	}
	for i, p := range s.foundations {
		key += mix(mix(mix(uint64(s.which(i)), 1<<8), uint64(s.sort[state.Top(p).Face()])), 0)
	}
	return key
}

// line spells out the moves that end with a step.
func (s *Search) line(st step) []rules.Move {
	if st.parent < 0 {
		return nil
	}
	moves, state := s.line(s.nodes[st.parent].step), s.nodes[st.parent].state
	for range st.draws {
		draw, _ := state.HandMove()
		state.Apply(draw)
		moves = append(moves, draw)
	}
	return append(moves, st.move)
}
