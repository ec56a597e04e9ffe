package review

import (
	"slices"

	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/coach"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/rules/review"
	"solitaire/scenes/preview"
	"solitaire/scenes/profile"
	"solitaire/scenes/session"
	"solitaire/scenes/table"
)

// Walk is a game being gone over, and the move of it that is on show.
type Walk struct {
	game    *play.Game // a copy, which nothing changes
	line    []rules.Move
	turns   []int
	watched bool        // The moves are a solution from outside, and not the player's.
	counted bool        // more play in the game could still change its result
	promise msg.Message // what is known of the deal, if it was dealt as winnable
	work    *coach.Review
	report  *review.Report

	move    int             // from 1; one more than the last stands for the end
	mistake *review.Mistake // in that move, if there is one
	best    *review.Find    // or else that move, if it was the player's best
	state   rules.State
	preview *preview.Preview // of a line from there, if one is on the table
	steered bool             // the player has chosen what to look at
}

// newWalk starts to go over an attempt, from its end.
func newWalk(a *profile.Attempt, c *coach.Coach) *Walk {
	g := a.Clone()
	r := &Walk{game: g, line: g.Line(), turns: g.Turns(), watched: a.Kind == record.Watched, counted: mayHelp(a), promise: session.Promise(a, c), work: c.Review(g), report: &review.Report{}}
	r.show(r.End(), nil)
	return r
}

// mayHelp reports whether an attempt could yet end in a result that is
// counted as the player's own, which play after a review would not be.
func mayHelp(a *profile.Attempt) bool { return a.Counts() && !a.Assisted && !a.Recorded }

// Poll takes in more of the report, and reports whether there was any. With the
// last of it comes the worst mistake, unless the player is looking elsewhere.
func (r *Walk) Poll() bool {
	latest := r.work.Report()
	if latest == r.report {
		return false
	}
	r.report = latest
	if moments := r.Moments(); latest.Done() && !r.steered && len(moments) > 0 && moments[0].Kind != GoodLuck {
		r.show(moments[0].Move, moments[0].mistake)
	} else if r.mistake == nil && r.preview == nil {
		r.show(r.move, r.mistakeIn(r.move))
	}
	return true
}

// Report returns the review as far as it has got.
func (r *Walk) Report() *review.Report { return r.report }

// Moves returns how many the player made.
func (r *Walk) Moves() int { return len(r.turns) }

// End is the number that stands for the game's last position.
func (r *Walk) End() int { return len(r.turns) + 1 }

// Move returns the number of the move on show.
func (r *Walk) Move() int { return r.move }

// State returns the position in which that move was made.
func (r *Walk) State() *rules.State { return &r.state }

// CanPlayOn reports whether the position on show has a move.
func (r *Walk) CanPlayOn() bool { return r.state.Status() == rules.Playing }

// GoTo shows a move, or the nearest that there is.
func (r *Walk) GoTo(move int) {
	move = min(max(move, 1), r.End())
	r.steered = true
	r.show(move, r.mistakeIn(move))
}

// Show shows a moment.
func (r *Walk) Show(m Moment) {
	r.steered = true
	r.show(m.Move, m.mistake)
}

// Skip shows the next mistake, or with -1 the one before, and reports whether there is one.
func (r *Walk) Skip(way int) bool {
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
func (r *Walk) remarked() []review.Mistake {
	all := slices.Clone(r.report.Mistakes)
	if r.report.Doubt != nil {
		all = append(all, *r.report.Doubt)
	}
	return all
}

func (r *Walk) mistakeIn(move int) *review.Mistake {
	var worst *review.Mistake
	for _, m := range r.remarked() {
		if m.Move == move && (worst == nil || m.Cost() > worst.Cost()) {
			worst = &m
		}
	}
	return worst
}

func (r *Walk) show(move int, m *review.Mistake) {
	r.move, r.mistake, r.best, r.preview = move, m, nil, nil
	if best := r.report.Best; m == nil && best != nil && best.Move == move {
		r.best = best
	}
	r.state = r.game.At(r.cursor())
}

func (r *Walk) cursor() int {
	switch {
	case r.mistake != nil:
		return r.mistake.Cursor
	case r.best != nil:
		return r.best.Cursor
	}
	return r.startOf(r.move)
}

func (r *Walk) startOf(move int) int {
	if move == r.End() {
		return len(r.line)
	}
	return r.turns[move-1]
}

// turn returns the move on show with its auto-play.
func (r *Walk) turn() []rules.Move { return r.line[r.cursor():r.startOf(r.move+1)] }

// Arrows returns the move that was played in the position on show, and the one that it is compared
// with: the better one, or the obvious one that the best move beat. Either may be none.
func (r *Walk) Arrows() (played, other rules.Move) {
	switch {
	case r.mistake != nil:
		return play.AsOneMove(&r.state, r.mistake.Played), r.mistake.Better[0]
	case r.best != nil:
		return play.AsOneMove(&r.state, r.turn()), r.best.Obvious[0]
	case r.move == r.End():
		return played, other
	}
	return play.AsOneMove(&r.state, r.turn()), other
}

// Marks returns what to highlight on the table. Of two moves, the better is marked as a hint is.
func (r *Walk) Marks() table.Marks {
	switch played, other := r.Arrows(); {
	case r.preview != nil:
		return r.preview.Marks()
	case r.best != nil:
		return table.Marks{Move: played, MoveAs: table.Hinted, Other: other, OtherAs: table.Target}
	case r.Blames():
		return table.Marks{Move: other, MoveAs: table.Hinted, Other: played, OtherAs: table.Mistaken}
	case r.mistake != nil:
		return table.Marks{Move: other, MoveAs: table.Hinted, Other: played, OtherAs: table.Target}
	default:
		return table.Marks{Move: played, MoveAs: table.Target}
	}
}

// lineOnOffer returns the line that starts with the better move, or with the best one, and its name.
func (r *Walk) lineOnOffer() ([]rules.Move, msg.Key) {
	switch {
	case r.mistake != nil:
		return r.mistake.Better, "review.betterLine"
	case r.best != nil:
		return r.best.Line, "review.bestLine"
	}
	return nil, ""
}

// LineName names the line that can be previewed from the move on show. It is the zero message if the arrows show all that there is.
func (r *Walk) LineName() msg.Message {
	if line, name := r.lineOnOffer(); preview.HasMore(r.game, r.cursor(), line) {
		return msg.Of(name)
	}
	return msg.Message{}
}

// StartPreview puts that line on the table, until [Walk.EndPreview] or until another move is shown.
func (r *Walk) StartPreview() *preview.Preview {
	line, _ := r.lineOnOffer()
	r.steered, r.preview = true, preview.New(r.game, r.cursor(), line)
	return r.preview
}

// Preview returns the line that is on the table, or nil.
func (r *Walk) Preview() *preview.Preview { return r.preview }

// EndPreview returns the way back to the move on show.
func (r *Walk) EndPreview() preview.Change {
	back := r.preview.End()
	r.preview = nil
	return back
}

// Shown returns the position that the table is to show.
func (r *Walk) Shown() *rules.State {
	if r.preview != nil {
		return r.preview.State()
	}
	return &r.state
}

// Blames reports whether the move on show is a mistake.
func (r *Walk) Blames() bool {
	return r.mistake != nil && (r.report.Doubt == nil || r.report.Doubt.Cursor != r.mistake.Cursor)
}
