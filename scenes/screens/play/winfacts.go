package play

import (
	"time"

	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/coach"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/rules/wording"
	"solitaire/scenes/profile"
	"solitaire/scenes/scene"
	"solitaire/scenes/ui"
)

// winFacts is what there is to say of a won game. It is taken once, so that it stays
// true of that win whatever another window does to the attempt.
type winFacts struct {
	title   msg.Message
	day     record.Day  // whose deal it was, or 0
	score   []ui.Figure // its parts, and then their sum; none if the score is hidden
	rows    []comparison
	remarks []msg.Message
}

// comparison sets one of a win's figures beside the best of the player's others.
type comparison struct {
	name, own, best msg.Message
	record          bool // this win beats that best
}

// movesRow is the place of the comparison that the solver has a part in.
const movesRow = 1

func factsOf(p *profile.Profile, a *profile.Attempt, today record.Day) winFacts {
	w := winFacts{title: wording.Title(a.Game)}
	result, counted := p.ResultOf(a)
	others := p.StatsWithout(a)
	// compare is given figures of which the lower is the better.
	compare := func(name msg.Key, own, logged, least int, figure func(int) msg.Message) {
		isRecord := result.Outcome == profile.Won && others.Won > 0 && own == logged && own < least
		w.rows = append(w.rows, comparison{msg.Of(name), figure(own), scene.Best(others, figure(least)), isRecord})
	}
	compare("win.time", int(a.Elapsed/time.Second), result.Seconds, others.BestSeconds, scene.ClockText)
	compare("win.moves", len(a.Turns()), result.Moves, others.BestMoves, msg.Number)
	if p.Settings().On(profile.Score) {
		compare("win.score", -a.Score(), -result.Score, -others.BestScore, func(n int) msg.Message { return msg.Number(-n) })
		bonus := ui.Figure{Value: msg.Count("number.plus", a.Score()-a.Points()), Name: msg.Of("win.bonus")}
		w.score = []ui.Figure{ui.Tally(a.Points(), "win.points"), bonus, ui.Tally(a.Score(), "win.score")}
	}
	if a.Rules().Traits().Strokes {
		w.remarks = append(w.remarks, msg.Count("win.strokes", a.Strokes()).With("par", wording.AgainstPar(a.Strokes(), play.HolePar)))
	}
	if counted && a.Day != 0 {
		w.day = a.Day
		w.remarks = append(w.remarks, dailyRemark(p, a.Day, today))
	}
	w.remarks = append(w.remarks, countRemark(p, a))
	return w
}

func dailyRemark(p *profile.Profile, day, today record.Day) msg.Message {
	remark := msg.Of("win.todaysDeal")
	if day != today {
		remark = msg.Of("win.dealOfDay").On(day.Date())
	}
	if p.Daily(nil, today).Streak > 0 {
		return msg.Sentences(remark, scene.Streak(p, today))
	}
	return remark
}

// countRemark says how the win is counted, which only the results can tell.
func countRemark(p *profile.Profile, a *profile.Attempt) msg.Message {
	result, counted := p.ResultOf(a)
	stats, tally := p.Stats(a.Rules()), msg.Key("win.tally")
	switch {
	case a.Kind == record.Lesson:
		return msg.Of("win.lesson")
	case a.Kind == record.Practice:
		return msg.Of("win.practice")
	case !a.Counts():
		return msg.Of("win.shared")
	case !counted:
		return msg.Of("win.beforeReset")
	case result.Outcome == profile.AssistedWin:
		return msg.Of("win.assisted")
	case stats.Streak > 1:
		tally = "win.streak"
	}
	return msg.Count(tally, stats.Won).Int("played", stats.Played).Int("streak", stats.Streak)
}

// speech reads the win out.
func (w winFacts) speech() []msg.Message {
	var lines []msg.Message
	for _, f := range w.score[:max(0, len(w.score)-1)] { // The sum has a row of its own.
		lines = append(lines, scene.Labelled(f.Name, f.Value))
	}
	for _, row := range w.rows {
		line := msg.Of("speech.labelled")
		if row.record {
			line = msg.Of("win.newBest")
		} else if row.best.Key() != scene.NoFigure.Key() {
			line = msg.Of("win.yourBest")
		}
		lines = append(lines, line.With("name", row.name).With("value", row.own).With("best", row.best))
	}
	return append(lines, w.remarks...)
}

// solverLine is the solver's way through a deal, which the coach looks for in the
// background. The game is over, so that is no help.
type solverLine struct {
	start    rules.State
	autoPlay play.Auto
	searched bool
	moves    int // counted as the player's are, without auto-play; 0 if it found no win
}

func newSolverLine(g *play.Game, autoPlay play.Auto) *solverLine {
	fresh := g.Clone()
	fresh.Restart()
	return &solverLine{start: *fresh.State(), autoPlay: autoPlay}
}

// poll reports whether the search has just ended.
func (l *solverLine) poll(c *coach.Coach) bool {
	if l.searched {
		return false
	}
	answer, ready := c.Ask(l.start)
	l.searched = ready
	for s := l.start; answer.Wins() && s.Status() != rules.Won; l.moves++ {
		turn := answer.Turn(s, l.autoPlay)
		s = *play.After(s, turn...)
		answer.Line = answer.Line[min(len(turn), len(answer.Line)):] // a finish may be longer than the line's
	}
	return ready
}

func (l *solverLine) figure() msg.Message {
	switch {
	case !l.searched:
		return msg.Literal("…")
	case l.moves == 0:
		return msg.Of("win.solverGaveUp")
	}
	return msg.Number(l.moves)
}

func (l *solverLine) speech() msg.Message {
	if l.moves == 0 {
		return msg.Of("win.solverFoundNone")
	}
	return msg.Count("win.solverTakes", l.moves)
}
