package session

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/coach"
	"solitaire/rules/fair"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/rules/review"
	"solitaire/scenes/profile"
)

// Review is a game being gone over, and the move of it that is on show.
type Review struct {
	game     *play.Game // a copy, which nothing changes
	line     []rules.Move
	turns    []int
	counted  bool // more play in the game could still change its result
	winnable bool // it was dealt as one that hints win
	work     *coach.Review
	report   *review.Report

	move    int             // from 1; one more than the last stands for the end
	mistake *review.Mistake // in that move, if there is one
	state   rules.State
	steered bool // the player has chosen what to look at
}

// Review starts to go over an attempt, from its end.
func (l Lobby) Review(a *profile.Attempt) *Review {
	l.Profile.NoteReview(a)
	g := a.Clone()
	r := &Review{game: g, line: g.Line(), turns: g.Turns(), counted: ReviewMayHelp(a), winnable: a.Winnable, report: &review.Report{}}
	r.work = l.Coach.Review(g)
	r.show(r.End(), nil)
	return r
}

// ReviewMayHelp reports whether an attempt could yet end in a result that is
// counted as the player's own, which play after a review would not be.
func ReviewMayHelp(a *profile.Attempt) bool {
	return !a.Dealt.IsZero() && !a.Assisted && !a.Recorded
}

// PlayOn starts a game of its own from the position on show, and leaves the
// reviewed one as it is. It is not counted.
func (l Lobby) PlayOn(r *Review) *Session {
	g := r.game.Until(r.cursor())
	g.Assisted, g.Reviewed = true, true
	return l.open(g.Rules(), func() *profile.Attempt { return l.Profile.Begin(record.Saved{Game: g, Kind: record.Practice}) })
}

// Stop ends the work in the background.
func (r *Review) Stop() { r.work.Stop() }

// Poll takes in more of the report, and reports whether there was any. With the
// last of it comes the worst mistake, unless the player is looking elsewhere.
func (r *Review) Poll() bool {
	latest := r.work.Report()
	if latest == r.report {
		return false
	}
	r.report = latest
	if moments := r.Moments(); latest.Done() && !r.steered && len(moments) > 0 && moments[0].Kind != GoodLuck {
		r.Show(moments[0])
	} else if r.mistake == nil {
		r.show(r.move, r.mistakeIn(r.move))
	}
	return true
}

// Report returns the review as far as it has got.
func (r *Review) Report() *review.Report { return r.report }

// Moment is a move that is picked out.
type Moment struct {
	Kind          MomentKind
	Move          int
	Before, After fair.Chance
	mistake       *review.Mistake
}

// MomentKind is why it is.
type MomentKind uint8

// The kinds of moment.
const (
	Mistake MomentKind = iota
	LastKnownWin
	BadLuck
	GoodLuck
)

// Moments returns the worst mistakes, the dearest first; and then, once the review
// is done, any doubt and the greatest turns of luck.
func (r *Review) Moments() []Moment {
	var moments []Moment
	for _, m := range r.report.Worst() {
		moments = append(moments, Moment{Mistake, m.Move, m.Before, m.After, &m})
	}
	if m := r.report.Doubt; m != nil {
		moments = append(moments, Moment{LastKnownWin, m.Move, m.Before, m.After, m})
	}
	luck := func(kind MomentKind, move int) {
		if move > 0 && r.report.Done() {
			from, to := r.report.Points[move].Cards()
			moments = append(moments, Moment{Kind: kind, Move: move, Before: from, After: to})
		}
	}
	worst, best := r.report.Swings()
	luck(BadLuck, worst)
	luck(GoodLuck, best)
	return moments
}

// Game returns the game, which must not be changed.
func (r *Review) Game() *play.Game { return r.game }

// Moves returns how many the player made.
func (r *Review) Moves() int { return len(r.turns) }

// End is the number that stands for the game's last position.
func (r *Review) End() int { return len(r.turns) + 1 }

// Move returns the number of the move on show.
func (r *Review) Move() int { return r.move }

// State returns the position in which that move was made.
func (r *Review) State() *rules.State { return &r.state }

// Shows reports whether a moment is the one on show.
func (r *Review) Shows(m Moment) bool {
	if m.mistake == nil || r.mistake == nil {
		return m.mistake == r.mistake && m.Move == r.move
	}
	return m.mistake.Cursor == r.mistake.Cursor
}

// CanPlayOn reports whether the position on show has a move.
func (r *Review) CanPlayOn() bool { return r.state.Status() == rules.Playing }

// GoTo shows a move, or the nearest that there is.
func (r *Review) GoTo(move int) {
	move = min(max(move, 1), r.End())
	r.steered = true
	r.show(move, r.mistakeIn(move))
}

// Show shows a moment.
func (r *Review) Show(m Moment) {
	r.steered = true
	r.show(m.Move, m.mistake)
}

// Skip shows the next mistake, or with -1 the one before, and reports whether there is one.
func (r *Review) Skip(way int) bool {
	all, here := r.remarked(), r.cursor()
	if way < 0 {
		slices.Reverse(all)
	}
	i := slices.IndexFunc(all, func(m review.Mistake) bool { return (m.Cursor-here)*way > 0 })
	if i >= 0 {
		r.Show(Moment{Move: all[i].Move, mistake: &all[i]})
	}
	return i >= 0
}

// remarked returns the mistakes and any doubt, in the order of play.
func (r *Review) remarked() []review.Mistake {
	all := slices.Clone(r.report.Mistakes)
	if r.report.Doubt != nil {
		all = append(all, *r.report.Doubt)
	}
	return all
}

func (r *Review) mistakeIn(move int) *review.Mistake {
	var worst *review.Mistake
	for _, m := range r.remarked() {
		if m.Move == move && (worst == nil || m.Cost() > worst.Cost()) {
			worst = &m
		}
	}
	return worst
}

func (r *Review) show(move int, m *review.Mistake) {
	r.move, r.mistake = move, m
	r.state = r.game.At(r.cursor())
}

func (r *Review) cursor() int {
	if r.mistake != nil {
		return r.mistake.Cursor
	}
	return r.startOf(r.move)
}

func (r *Review) startOf(move int) int {
	if move == r.End() {
		return len(r.line)
	}
	return r.turns[move-1]
}

// turn returns the move on show with its auto-play.
func (r *Review) turn() []rules.Move { return r.line[r.cursor():r.startOf(r.move+1)] }

// Arrows returns the move that was played in the position on show, and the better one. Either may be none.
func (r *Review) Arrows() (played, better rules.Move) {
	switch {
	case r.mistake != nil:
		return asOneMove(&r.state, r.mistake.Played), r.mistake.Better.Moves[0]
	case r.move == r.End():
		return played, better
	}
	return asOneMove(&r.state, r.turn()), better
}

// Blames reports whether the move on show is a mistake.
func (r *Review) Blames() bool {
	return r.mistake != nil && (r.report.Doubt == nil || r.report.Doubt.Cursor != r.mistake.Cursor)
}

// asOneMove returns the move that a line starts with, as the player made it: a
// run that went a card at a time is one move.
func asOneMove(s *rules.State, line []rules.Move) rules.Move {
	n := 1
	for n < len(line) && line[n].To.Kind() == rules.Tableau {
		n++
	}
	whole, end := rules.Move{From: line[0].From, To: line[n-1].To}, *s
	for _, m := range line[:n] {
		end.Apply(m)
	}
	if carried := len(s.Cards(whole.From)) - len(end.Cards(whole.From)); n > 1 && carried > 1 {
		whole.Count = uint8(carried)
		if steps, _ := s.Steps(whole); slices.Equal(steps, line[:n]) {
			return whole
		}
	}
	return line[0]
}
